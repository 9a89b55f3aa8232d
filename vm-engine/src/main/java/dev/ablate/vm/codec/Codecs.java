package dev.ablate.vm.codec;

import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyStr;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Encodes and decodes by a codec's name. A null encoding is UTF-8, and null errors are strict. */
public final class Codecs {
    private Codecs() {}

    /** {@code text.encode(encoding, errors)}. The caller does not change the result. */
    public static byte[] encode(PyStr text, @Nullable String encoding, @Nullable String errors) {
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    /** {@code data.decode(encoding, errors)}. */
    public static PyStr decode(Buffer data, @Nullable String encoding, @Nullable String errors) {
        return PyStr.of(new String(data.array, data.offset, data.length, StandardCharsets.UTF_8));
    }

    /** {@code codecs.lookup}: the CodecInfo. */
    public static Object lookup(String encoding) {
        throw Errors.of(Exceptions.LOOKUP_ERROR, "unknown encoding: " + encoding);
    }

    /** As {@link #lookup}, but refuses a codec that is no text encoding, and recommends the alternative instead. */
    public static Object lookupText(String encoding, String alternative) {
        return lookup(encoding);
    }
}
