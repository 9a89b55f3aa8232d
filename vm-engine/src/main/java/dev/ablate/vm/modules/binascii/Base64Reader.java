package dev.ablate.vm.modules.binascii;

import static dev.ablate.vm.modules.binascii.BinasciiModule.error;

import dev.ablate.vm.object.Buffer;
import java.util.Arrays;

/** Decodes base 64 with Python's rules for stray characters and padding, which none of the JDK's decoders has. */
final class Base64Reader {
    private static final byte[] VALUES = new byte[256];

    static {
        Arrays.fill(VALUES, (byte) -1);
        String digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        for (int i = 0; i < digits.length(); i++) {
            VALUES[digits.charAt(i)] = (byte) i;
        }
    }

    private Base64Reader() {}

    static byte[] decode(Buffer text, boolean strict) {
        if (strict && text.length > 0 && text.at(0) == '=') {
            throw error("Leading padding not allowed");
        }
        byte[] out = new byte[text.length / 4 * 3 + 2];
        int count = 0;
        int digits = 0;
        int pending = 0;
        int pads = 0;
        for (int i = 0; i < text.length; i++) {
            int value = VALUES[text.at(i)];
            if (value >= 0) {
                if (strict && pads > 0) {
                    throw error("Discontinuous padding not allowed");
                }
                pads = 0;
                pending = pending << 6 | value;
                if (digits++ % 4 != 0) {
                    out[count++] = (byte) (pending >> (-2 * digits & 6));
                }
            } else if (text.at(i) != '=') {
                if (strict) {
                    throw error("Only base64 data is allowed");
                }
            } else if (++pads + digits % 4 >= 4 && digits % 4 >= 2) {
                if (strict && i + 1 < text.length) {
                    throw error("Excess data after padding");
                }
                return Arrays.copyOf(out, count);
            }
        }
        if (digits % 4 == 1) {
            throw error("Invalid base64-encoded string: number of data characters (" + digits
                    + ") cannot be 1 more than a multiple of 4");
        } else if (digits % 4 != 0) {
            throw error("Incorrect padding");
        }
        return Arrays.copyOf(out, count);
    }
}
