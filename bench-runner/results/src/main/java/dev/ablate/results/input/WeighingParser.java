package dev.ablate.results.input;

import java.util.HashSet;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.util.JsonParserDelegate;

/** Announces, token by token, the most memory that a JSON tree and the results that are made from it can take. */
final class WeighingParser extends JsonParserDelegate {
    private static final int OBJECT_BYTES = 260;
    private static final int LIST_BYTES = 140;
    private static final int VALUE_BYTES = 64;
    private static final int TEXT_BYTES = 96;

    /** A key that has been seen shares its text with the earlier ones. */
    private static final int NEW_KEY_BYTES = 250;

    /** A character is held in the parser's buffer, in a string, and as bytes on its way to storage. */
    private static final int CHARACTER_BYTES = 6;

    private static final int KEYS_REMEMBERED = 4096;
    private static final int BATCH_BYTES = 1 << 16;

    private final LongConsumer memory;
    private final Set<String> keys = new HashSet<>();
    private long unannounced;

    WeighingParser(JsonParser parser, LongConsumer memory) {
        super(parser);
        this.memory = memory;
    }

    @Override
    public @Nullable JsonToken nextToken() {
        JsonToken token = delegate.nextToken();
        if (token != null) {
            unannounced += weightOf(token);
        }
        if (unannounced >= BATCH_BYTES) {
            memory.accept(unannounced);
            unannounced = 0;
        }
        return token;
    }

    @Override
    public @Nullable String nextName() {
        return nextToken() == JsonToken.PROPERTY_NAME ? currentName() : null;
    }

    private long weightOf(JsonToken token) {
        return switch (token) {
            case START_OBJECT -> OBJECT_BYTES;
            case START_ARRAY -> LIST_BYTES;
            case END_OBJECT, END_ARRAY -> 0;
            case PROPERTY_NAME -> weightOfKey(currentName());
            case VALUE_STRING -> TEXT_BYTES + (long) CHARACTER_BYTES * getStringLength();
            // A whole number can have a thousand digits.
            case VALUE_NUMBER_INT -> VALUE_BYTES + getStringLength();
            default -> VALUE_BYTES;
        };
    }

    private long weightOfKey(String key) {
        if (keys.contains(key)) {
            return VALUE_BYTES;
        }
        if (keys.size() < KEYS_REMEMBERED) {
            keys.add(key);
        }
        return NEW_KEY_BYTES + (long) CHARACTER_BYTES * key.length();
    }
}
