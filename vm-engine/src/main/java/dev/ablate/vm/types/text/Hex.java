package dev.ablate.vm.types.text;

import dev.ablate.vm.codec.Characters;
import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyBytes;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.protocol.Convert;
import dev.ablate.vm.object.protocol.Ops;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Bytes as hexadecimal digits, and back. */
public final class Hex {
    private static final byte[] DIGITS = "0123456789abcdef".getBytes(StandardCharsets.US_ASCII);

    private Hex() {}

    /** @param group how many bytes stand between separators, counted from the right, or if negative from the left */
    public static byte[] format(Buffer data, @Nullable Object separator, int group, int largestSeparator) {
        int between = separator == null ? -1 : separatorOf(separator, largestSeparator);
        long size = between < 0 ? 0 : Math.abs((long) group);
        long separators = size == 0 || data.length == 0 ? 0 : (data.length - 1) / size;
        byte[] out = new byte[Convert.toArrayLength(2L * data.length + separators)];
        for (int i = 0, at = 0; i < data.length; i++) {
            if (i > 0 && size > 0 && (group > 0 ? data.length - i : i) % size == 0) {
                out[at++] = (byte) between;
            }
            int value = data.at(i);
            out[at++] = DIGITS[value >> 4];
            out[at++] = DIGITS[value & 0xF];
        }
        return out;
    }

    static PyStr text(Buffer data, @Nullable Object separator, int group) {
        return PyStr.ofNarrow(new String(format(data, separator, group, 0x7F), StandardCharsets.ISO_8859_1));
    }

    static byte[] parse(PyStr text) {
        byte[] bytes = new byte[text.length() / 2];
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            if (!Characters.isAsciiSpace(text.at(i))) {
                int value = digitAt(text, i) << 4 | digitAt(text, ++i);
                bytes[count++] = (byte) value;
            }
        }
        return Arrays.copyOf(bytes, count);
    }

    private static int digitAt(PyStr text, int index) {
        int digit = index < text.length() ? Characters.hexValue(text.at(index)) : -1;
        if (digit < 0) {
            throw Errors.valueError("non-hexadecimal number found in fromhex() arg at position " + index);
        }
        return digit;
    }

    private static int separatorOf(Object separator, int largest) {
        if (Ops.length(separator) != 1) {
            throw Errors.valueError("sep must be length 1.");
        } else if (!(separator instanceof PyStr || separator instanceof PyBytes)) {
            throw Errors.typeError("sep must be str or bytes.");
        }
        int c = separator instanceof PyStr text ? text.at(0) : ByteSequenceMethods.singleByte(separator);
        if (c > largest) {
            throw Errors.valueError("sep must be ASCII.");
        }
        return c;
    }
}
