package dev.ablate.vm.syntax.parser;

import dev.ablate.vm.syntax.SourceCharacters;
import dev.ablate.vm.syntax.Utf8;
import dev.ablate.vm.syntax.token.TokenType;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The distinct names of one source, so that each is decoded, and checked for being a keyword, only once. */
final class Spellings {
    /** An identifier or a keyword, with the place in the source where it was first seen. */
    record Spelling(TokenType type, String identifier, int start, int length) {}

    private static final Map<String, TokenType> KEYWORDS = new HashMap<>();

    static {
        for (TokenType type : TokenType.values()) {
            String keyword = type.keyword();
            if (keyword != null) {
                KEYWORDS.put(keyword, type);
            }
        }
    }

    private final byte[] source;

    /** A cache: a name that collides takes the other's place. */
    private final @Nullable Spelling[] recent;

    Spellings(byte[] source) {
        this.source = source;
        recent = new Spelling[Integer.highestOneBit(Math.min(4096, 16 + source.length / 8))];
    }

    Spelling of(int start, int end) {
        byte[] bytes = source;
        int hash = 0;
        for (int i = start; i < end; i++) {
            hash = 31 * hash + bytes[i];
        }
        int slot = (hash ^ (hash >> 12)) & (recent.length - 1);
        Spelling known = recent[slot];
        if (known != null && known.length == end - start) {
            int i = 0;
            while (i < known.length && bytes[known.start + i] == bytes[start + i]) {
                i++;
            }
            if (i == known.length) {
                return known;
            }
        }
        String text = Utf8.decode(bytes, start, end);
        String identifier = text.length() == end - start ? text : SourceCharacters.normalize(text);
        Spelling spelling = new Spelling(KEYWORDS.getOrDefault(text, TokenType.NAME), identifier, start, end - start);
        recent[slot] = spelling;
        return spelling;
    }
}
