package dev.ablate.vm.types.number;

import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyComplex;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Floats and complex numbers from ASCII text. */
public final class FloatParser {
    private static final String[] WORDS = {"infinity", "inf", "nan"};

    /** An exponent beyond this is out of range whatever digits come before it. */
    private static final BigInteger HUGE_EXPONENT = BigInteger.ONE.shiftLeft(40);

    private FloatParser() {}

    /** As {@code float(text)}; null if it is invalid. */
    public static @Nullable Double parse(String source) {
        String text = NumberText.withoutUnderscores(NumberText.strip(source), 10);
        return text == null || text.isEmpty() || scan(text, 0) != text.length() ? null : valueOf(text);
    }

    /** Takes text without underscores; null if it is invalid. */
    static @Nullable PyComplex parseComplex(String source) {
        String text = NumberText.strip(source);
        if (text.startsWith("(") && text.endsWith(")")) {
            text = NumberText.strip(text.substring(1, text.length() - 1));
        }
        int first = scan(text, 0);
        if (!text.endsWith("j") && !text.endsWith("J")) {
            return first > 0 && first == text.length() ? new PyComplex(valueOf(text), 0) : null;
        }
        boolean hasReal = first > 0 && NumberText.skipSign(text, first) > first;
        String imaginary = text.substring(hasReal ? first : 0, text.length() - 1);
        if (NumberText.skipSign(imaginary, 0) == imaginary.length()) {
            imaginary += "1";
        }
        return scan(imaginary, 0) == imaginary.length()
                ? new PyComplex(hasReal ? valueOf(text.substring(0, first)) : 0, valueOf(imaginary))
                : null;
    }

    /** As {@code float.fromhex}. */
    static double parseHex(String source) {
        String text = NumberText.strip(source);
        int start = NumberText.skipSign(text, 0);
        if (start < text.length() && scanWord(text, start) == text.length()) {
            return valueOf(text);
        }
        start += text.regionMatches(true, start, "0x", 0, 2) ? 2 : 0;
        int point = NumberText.skipDigits(text, start, 16);
        int end = text.startsWith(".", point) ? NumberText.skipDigits(text, point + 1, 16) : point;
        String fraction = end > point ? text.substring(point + 1, end) : "";
        String digits = text.substring(start, point) + fraction;
        if (digits.isEmpty() || scanExponent(text, end, "p") != text.length()) {
            throw Errors.valueError("invalid hexadecimal floating-point string");
        }
        BigInteger exponent = end == text.length() ? BigInteger.ZERO : new BigInteger(text.substring(end + 1));
        long scale = exponent.min(HUGE_EXPONENT).max(HUGE_EXPONENT.negate()).longValue() - 4L * fraction.length();
        double magnitude = scaled(IntMath.big(Objects.requireNonNull(IntText.parse(digits, 16))), scale);
        if (Double.isInfinite(magnitude)) {
            throw Errors.overflowError("hexadecimal value too large to represent as a float");
        }
        return text.startsWith("-") ? -magnitude : magnitude;
    }

    private static double scaled(BigInteger mantissa, long scale) {
        long top = scale + mantissa.bitLength();
        if (mantissa.signum() == 0 || top < 2 * Double.MIN_EXPONENT) {
            return 0;
        } else if (top > 2 * Double.MAX_EXPONENT) {
            return Double.POSITIVE_INFINITY;
        }
        return IntMath.divideMagnitudes(
                mantissa.shiftLeft((int) Math.max(scale, 0)), BigInteger.ONE.shiftLeft((int) Math.max(-scale, 0)));
    }

    /** The end of the longest float that begins at {@code from}, or {@code from}. */
    private static int scan(String text, int from) {
        int start = NumberText.skipSign(text, from);
        int point = NumberText.skipDigits(text, start, 10);
        int end = text.startsWith(".", point) ? NumberText.skipDigits(text, point + 1, 10) : point;
        if (point > start || end > point + 1) {
            return scanExponent(text, end, "e");
        }
        int word = scanWord(text, start);
        return word > start ? word : from;
    }

    private static int scanExponent(String text, int from, String marker) {
        int start = NumberText.skipSign(text, from + 1);
        boolean found = text.regionMatches(true, from, marker, 0, 1) && NumberText.isDigit(text, start, 10);
        return found ? NumberText.skipDigits(text, start, 10) : from;
    }

    private static int scanWord(String text, int from) {
        for (String word : WORDS) {
            if (text.regionMatches(true, from, word, 0, word.length())) {
                return from + word.length();
            }
        }
        return from;
    }

    private static double valueOf(String valid) {
        double sign = valid.startsWith("-") ? -1 : 1;
        return switch (valid.charAt(NumberText.skipSign(valid, 0))) {
            case 'i', 'I' -> sign * Double.POSITIVE_INFINITY;
            case 'n', 'N' -> Math.copySign(Double.NaN, sign);
            default -> Double.parseDouble(valid);
        };
    }
}
