package dev.ablate.vm.types.number;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The shortest decimal that reads back as a double, and of those the nearest, by Raffaello Giulietti's Schubfach
 * method. JDK 17's {@code Double.toString} sometimes gives a longer one.
 */
final class ShortestDecimal {
    private static final int FRACTION_BITS = 52;
    private static final int LEAST_BINARY_EXPONENT = -1074;
    private static final int LEAST_DECIMAL_EXPONENT = -324;
    private static final int DECIMAL_EXPONENTS = 617;

    /** Logarithms with 41 bits after the point. */
    private static final long LOG10_OF_2 = 661_971_961_083L;

    private static final long LOG10_OF_FOUR_THIRDS = 274_743_187_321L;

    /** Filled on demand. Threads that race compute the same immutable entry. */
    private static final @Nullable Scale[] SCALES = new Scale[DECIMAL_EXPONENTS];

    /** A power of ten's first 126 bits, rounded up, in two halves; and the floor of its binary logarithm. */
    private record Scale(long high, long low, int log2) {
        static Scale of(int exponent) {
            BigInteger power = BigInteger.TEN.pow(Math.abs(exponent));
            int log2 = exponent >= 0 ? power.bitLength() - 1 : -power.bitLength();
            BigInteger bits = exponent >= 0
                    ? power.shiftLeft(125 - log2)
                    : BigInteger.ONE.shiftLeft(125 - log2).divide(power);
            BigInteger above = bits.add(BigInteger.ONE);
            return new Scale(above.shiftRight(63).longValue(), above.longValue() & Long.MAX_VALUE, log2);
        }

        /** The product's whole part, made odd if there is a fraction. */
        long times(long factor) {
            long middle = ((high * factor) >>> 1) + Math.multiplyHigh(low, factor);
            return (Math.multiplyHigh(high, factor) + (middle >>> 63)) | ((middle & Long.MAX_VALUE) != 0 ? 1 : 0);
        }
    }

    private ShortestDecimal() {}

    /** Takes a finite, positive value. */
    static Digits of(double value) {
        long bits = Double.doubleToRawLongBits(value);
        int biased = (int) (bits >>> FRACTION_BITS);
        long fraction = bits & ((1L << FRACTION_BITS) - 1);
        long mantissa = biased == 0 ? fraction : fraction | (1L << FRACTION_BITS);
        int binary = LEAST_BINARY_EXPONENT + Math.max(biased - 1, 0);
        boolean lopsided = fraction == 0 && biased > 1;
        int decimal = (int) ((binary * LOG10_OF_2 - (lopsided ? LOG10_OF_FOUR_THIRDS : 0)) >> 41);
        Scale scale = SCALES[decimal - LEAST_DECIMAL_EXPONENT];
        if (scale == null) {
            scale = Scale.of(-decimal);
            SCALES[decimal - LEAST_DECIMAL_EXPONENT] = scale;
        }
        // The value and the ends of its rounding interval, in quarters of the last digit. An odd mantissa loses ties.
        int shift = binary + scale.log2() + 2;
        long middle = scale.times((4 * mantissa) << shift);
        long lowest = scale.times((4 * mantissa - (lopsided ? 1 : 2)) << shift) + (mantissa & 1);
        long highest = scale.times((4 * mantissa + 2) << shift) - (mantissa & 1);
        return Digits.of(Long.toString(choose(lowest, middle, highest)), decimal);
    }

    private static long choose(long lowest, long middle, long highest) {
        long below = middle >> 2;
        long tens = below / 10 * 10;
        if (below >= 10 && (lowest <= 4 * tens) != (4 * (tens + 10) <= highest)) {
            return lowest <= 4 * tens ? tens : tens + 10;
        } else if ((lowest <= 4 * below) != (4 * (below + 1) <= highest)) {
            return lowest <= 4 * below ? below : below + 1;
        }
        long pastHalf = middle - (4 * below + 2);
        return pastHalf < 0 || (pastHalf == 0 && below % 2 == 0) ? below : below + 1;
    }
}
