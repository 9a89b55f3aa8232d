package dev.ablate.vm.syntax;

import java.nio.charset.StandardCharsets;

/** Arithmetic on UTF-8 bytes. */
public final class Utf8 {
    private Utf8() {}

    public static String decode(byte[] bytes, int start, int end) {
        return new String(bytes, start, end - start, StandardCharsets.UTF_8);
    }

    /** How many characters start in the range. */
    public static int countCharacters(byte[] bytes, int start, int end) {
        int count = 0;
        for (int i = start; i < end; i++) {
            if (!isContinuation(bytes[i])) {
                count++;
            }
        }
        return count;
    }

    /** The length of the well-formed sequence at {@code index}, or 0 if there is none. */
    public static int sequenceLength(byte[] bytes, int index, int end) {
        int length = announcedLength(bytes[index]);
        return wellFormedPrefix(bytes, index, end) == length ? length : 0;
    }

    /** The code point of a well-formed sequence. */
    public static int codePoint(byte[] bytes, int index, int length) {
        int codePoint = length == 1 ? bytes[index] : bytes[index] & (0x7F >> length);
        for (int i = 1; i < length; i++) {
            codePoint = (codePoint << 6) | (bytes[index + i] & 0x3F);
        }
        return codePoint;
    }

    /** The index of the first malformed sequence in the range, or -1. */
    public static int findMalformed(byte[] bytes, int start, int end) {
        int i = start;
        while (i < end) {
            int length = bytes[i] >= 0 ? 1 : sequenceLength(bytes, i, end);
            if (length == 0) {
                return i;
            }
            i += length;
        }
        return -1;
    }

    /** What Python's decoder says of the malformed sequence at {@code index} of the range. */
    public static String describeMalformed(byte[] bytes, int start, int index, int end) {
        int prefix = wellFormedPrefix(bytes, index, end);
        String reason = prefix == 0
                ? "invalid start byte"
                : index + prefix == end ? "unexpected end of data" : "invalid continuation byte";
        int position = index - start;
        String where = prefix > 1
                ? "bytes in position " + position + "-" + (position + prefix - 1)
                : String.format("byte 0x%02x in position %d", bytes[index] & 0xFF, position);
        return "'utf-8' codec can't decode " + where + ": " + reason;
    }

    private static boolean isContinuation(byte b) {
        return (b & 0xC0) == 0x80;
    }

    private static int announcedLength(byte lead) {
        int b = lead & 0xFF;
        return b < 0x80 ? 1 : b < 0xC2 ? 0 : b < 0xE0 ? 2 : b < 0xF0 ? 3 : b < 0xF5 ? 4 : 0;
    }

    private static int wellFormedPrefix(byte[] bytes, int index, int end) {
        int lead = bytes[index] & 0xFF;
        int length = Math.min(announcedLength(bytes[index]), end - index);
        // These bounds on the second byte rule out overlong forms, surrogates and values past U+10FFFF.
        int low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
        int high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
        for (int i = 1; i < length; i++) {
            int b = bytes[index + i] & 0xFF;
            if (i == 1 ? b < low || b > high : !isContinuation(bytes[index + i])) {
                return i;
            }
        }
        return length;
    }
}
