package dev.ablate.vm.types.number;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * A finite magnitude in decimal: {@code 0.text} times ten to the {@code point}. The text has no trailing zeros, and
 * zero is the text "0" with point 1.
 */
record Digits(String text, int point) {
    private static final Digits ZERO = new Digits("0", 1);

    /** A normal double tells apart all decimals of this many digits. */
    private static final int FAITHFUL_DIGITS = 15;

    /** No double has a longer exact expansion. */
    private static final int MAX_DIGITS = 1100;

    static Digits of(String integer, int exponent) {
        int end = integer.length();
        while (end > 0 && integer.charAt(end - 1) == '0') {
            end--;
        }
        return end == 0 ? ZERO : new Digits(integer.substring(0, end), integer.length() + exponent);
    }

    /** The fewest digits that read back as the magnitude. */
    static Digits shortest(double magnitude) {
        long whole = (long) magnitude;
        return magnitude < 0x1p53 && whole == magnitude ? of(Long.toString(whole), 0) : ShortestDecimal.of(magnitude);
    }

    /** Correctly rounded to so many significant digits. */
    static Digits significant(double magnitude, int count) {
        int kept = Math.min(count, MAX_DIGITS);
        Digits quick = shortest(magnitude).roundedIfCertain(magnitude, kept);
        return quick != null
                ? quick
                : exact(new BigDecimal(magnitude).round(new MathContext(kept, RoundingMode.HALF_EVEN)));
    }

    /** Correctly rounded to so many places after the point; a negative number of them rounds to tens and so on. */
    static Digits fixed(double magnitude, long places) {
        int scale = (int) Math.max(-MAX_DIGITS, Math.min(places, MAX_DIGITS));
        Digits shortest = shortest(magnitude);
        Digits quick = shortest.roundedIfCertain(magnitude, shortest.point + scale);
        return quick != null ? quick : exact(new BigDecimal(magnitude).setScale(scale, RoundingMode.HALF_EVEN));
    }

    double toDouble() {
        return Double.parseDouble(text + "e" + (point - text.length()));
    }

    private static Digits exact(BigDecimal value) {
        return of(value.unscaledValue().toString(), -value.scale());
    }

    /**
     * Rounds these shortest digits, where that is the same as rounding the magnitude. A tie between the two would
     * itself be the shortest form, so only digits that end in a tie leave doubt.
     */
    private @Nullable Digits roundedIfCertain(double magnitude, int count) {
        if (count < 0 || magnitude == 0) {
            return ZERO;
        } else if (text.length() <= count) {
            return count <= FAITHFUL_DIGITS && magnitude >= Double.MIN_NORMAL ? this : null;
        } else if (text.length() == count + 1 && text.charAt(count) == '5') {
            return null;
        }
        long kept = count == 0 ? 0 : Long.parseLong(text, 0, count, 10);
        return of(Long.toString(text.charAt(count) >= '5' ? kept + 1 : kept), point - count);
    }
}
