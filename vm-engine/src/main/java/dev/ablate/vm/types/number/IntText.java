package dev.ablate.vm.types.number;

import dev.ablate.vm.object.PyInt;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Plain ints to and from text. */
public final class IntText {
    /** BigInteger parses in quadratic time, so longer texts are halved first. */
    private static final int DIRECT_DIGITS = 1000;

    private IntText() {}

    public static String decimal(Object number) {
        if (number instanceof Long small) {
            return Long.toString(small);
        }
        BigInteger big = (BigInteger) number;
        DigitLimit.check((long) ((big.bitLength() - 1) * 0.30102), false);
        String text = big.toString();
        DigitLimit.check(text.length() - (big.signum() < 0 ? 1L : 0L), false);
        return text;
    }

    /** The digits of the magnitude, in base 2, 8, 10 or 16. */
    public static String digits(Object number, int base) {
        Object magnitude = IntMath.abs(number);
        if (magnitude instanceof Long small) {
            return Long.toString(small, base);
        } else if (base == 10) {
            return decimal(magnitude);
        }
        BigInteger big = (BigInteger) magnitude;
        int width = Integer.numberOfTrailingZeros(base);
        char[] digits = new char[(big.bitLength() - 1) / width + 1];
        for (int i = 0; i < digits.length; i++) {
            int digit = 0;
            for (int bit = 0; bit < width; bit++) {
                digit |= big.testBit(i * width + bit) ? 1 << bit : 0;
            }
            digits[digits.length - 1 - i] = Character.forDigit(digit, base);
        }
        return new String(digits);
    }

    /** As {@code int(text, base)} for ASCII text; null if it is invalid. */
    public static @Nullable Object parse(String source, int requestedBase) {
        long plain = requestedBase == 10 ? parsePlain(source) : -1;
        if (plain >= 0) {
            return plain;
        }
        String text = NumberText.strip(source);
        boolean negative = text.startsWith("-");
        int start = negative || text.startsWith("+") ? 1 : 0;
        int prefixed = prefixBase(text, start);
        int base = requestedBase != 0 ? requestedBase : prefixed != 0 ? prefixed : 10;
        if (base == prefixed) {
            start += text.startsWith("_", start + 2) ? 3 : 2;
        }
        String digits = NumberText.withoutUnderscores(text.substring(start), base);
        if (digits == null || digits.isEmpty()) {
            return null;
        }
        for (int i = 0; i < digits.length(); i++) {
            if (!NumberText.isDigit(digits, i, base)) {
                return null;
            }
        }
        if (Integer.bitCount(base) != 1) {
            DigitLimit.check(digits.length(), true);
        }
        Object magnitude = digits.length() <= (base <= 10 ? 18 : 12)
                ? (Object) Long.parseLong(digits, base)
                : PyInt.of(parseBig(digits, base));
        if (requestedBase == 0 && prefixed == 0 && digits.startsWith("0") && IntMath.signum(magnitude) != 0) {
            return null;
        }
        return negative ? IntMath.negate(magnitude) : magnitude;
    }

    /** Negative unless the text is nothing but decimal digits that fit a long. */
    private static long parsePlain(String text) {
        long number = text.isEmpty() || text.length() > 18 ? -1 : 0;
        for (int i = 0; number >= 0 && i < text.length(); i++) {
            int digit = text.charAt(i) - '0';
            number = digit >= 0 && digit <= 9 ? 10 * number + digit : -1;
        }
        return number;
    }

    private static int prefixBase(String text, int start) {
        if (start + 1 >= text.length() || text.charAt(start) != '0') {
            return 0;
        }
        return switch (text.charAt(start + 1)) {
            case 'b', 'B' -> 2;
            case 'o', 'O' -> 8;
            case 'x', 'X' -> 16;
            default -> 0;
        };
    }

    private static BigInteger parseBig(String digits, int base) {
        if (digits.length() <= DIRECT_DIGITS) {
            return new BigInteger(digits, base);
        }
        int lowCount = digits.length() / 2;
        int split = digits.length() - lowCount;
        BigInteger high = parseBig(digits.substring(0, split), base);
        BigInteger scaled = Integer.bitCount(base) == 1
                ? high.shiftLeft(lowCount * Integer.numberOfTrailingZeros(base))
                : high.multiply(BigInteger.valueOf(base).pow(lowCount));
        return scaled.add(parseBig(digits.substring(split), base));
    }
}
