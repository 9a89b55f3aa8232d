package dev.ablate.vm.types.number;

import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyInt;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.protocol.Convert;
import java.math.BigInteger;
import java.util.Objects;

/** Arithmetic on plain ints: each operand and result is a Long, or a BigInteger beyond the range of long. */
public final class IntMath {
    private static final int MANTISSA_BITS = 53;

    private IntMath() {}

    /** The plain value of what is known to be an int, a bool or an instance of a subclass. */
    public static Object plain(Object value) {
        return Objects.requireNonNull(PyInt.unwrap(value));
    }

    public static BigInteger big(Object a) {
        return a instanceof Long x ? BigInteger.valueOf(x) : (BigInteger) a;
    }

    public static int signum(Object a) {
        return a instanceof Long x ? Long.signum(x) : ((BigInteger) a).signum();
    }

    public static int compare(Object a, Object b) {
        return a instanceof Long x && b instanceof Long y ? Long.compare(x, y) : big(a).compareTo(big(b));
    }

    /** Of the magnitude. */
    public static int bitLength(Object a) {
        return a instanceof Long x
                ? Long.SIZE - Long.numberOfLeadingZeros(Math.abs(x))
                : big(a).abs().bitLength();
    }

    /** Truncates. */
    public static Object fromDouble(double value) {
        if (Math.abs(value) < 0x1p63) {
            return (long) value;
        } else if (Double.isNaN(value)) {
            throw Errors.valueError("cannot convert float NaN to integer");
        } else if (Double.isInfinite(value)) {
            throw Errors.overflowError("cannot convert float infinity to integer");
        }
        int shift = Math.getExponent(value) - (MANTISSA_BITS - 1);
        return PyInt.of(BigInteger.valueOf((long) Math.scalb(value, -shift)).shiftLeft(shift));
    }

    public static Object negate(Object a) {
        return a instanceof Long x ? PyInt.subtract(0, x) : PyInt.of(big(a).negate());
    }

    public static Object abs(Object a) {
        return signum(a) < 0 ? negate(a) : a;
    }

    public static Object add(Object a, Object b) {
        return a instanceof Long x && b instanceof Long y ? PyInt.add(x, y) : PyInt.of(big(a).add(big(b)));
    }

    public static Object subtract(Object a, Object b) {
        return a instanceof Long x && b instanceof Long y ? PyInt.subtract(x, y) : PyInt.of(big(a).subtract(big(b)));
    }

    public static Object multiply(Object a, Object b) {
        return a instanceof Long x && b instanceof Long y ? PyInt.multiply(x, y) : PyInt.of(big(a).multiply(big(b)));
    }

    public static Object floorDivide(Object a, Object b) {
        if (a instanceof Long x && b instanceof Long y && y != 0 && y != -1) {
            return Math.floorDiv(x, y);
        }
        return signum(a) >= 0 && signum(b) > 0 ? quotient(big(a), big(b)) : divmod(a, b).items[0];
    }

    /** The leading bits nearly always decide a small quotient, where long division would work through all the others. */
    private static Object quotient(BigInteger dividend, BigInteger divisor) {
        int dropped = dividend.bitLength() - (Long.SIZE - 2);
        if (dropped > 0 && divisor.bitLength() > dropped + Integer.SIZE) {
            long top = dividend.shiftRight(dropped).longValue();
            long bottom = divisor.bitLength() > dividend.bitLength()
                    ? Long.MAX_VALUE - 1
                    : divisor.shiftRight(dropped).longValue();
            long least = top / (bottom + 1);
            if (least == (top + 1) / bottom) {
                return least;
            }
        }
        return PyInt.of(dividend.divide(divisor));
    }

    public static Object remainder(Object a, Object b) {
        if (signum(b) == 0) {
            throw Errors.zeroDivisionError("integer modulo by zero");
        } else if (a instanceof Long x && b instanceof Long y) {
            return Math.floorMod(x, y);
        }
        BigInteger rest = big(a).remainder(big(b));
        return PyInt.of(rest.signum() * signum(b) < 0 ? rest.add(big(b)) : rest);
    }

    public static PyTuple divmod(Object a, Object b) {
        if (signum(b) == 0) {
            throw Errors.zeroDivisionError("integer division or modulo by zero");
        } else if (a instanceof Long x && b instanceof Long y && y != -1) {
            return PyTuple.of(Math.floorDiv(x, y), Math.floorMod(x, y));
        }
        BigInteger[] parts = big(a).divideAndRemainder(big(b));
        return parts[1].signum() * signum(b) < 0
                ? PyTuple.of(PyInt.of(parts[0].subtract(BigInteger.ONE)), PyInt.of(parts[1].add(big(b))))
                : PyTuple.of(PyInt.of(parts[0]), PyInt.of(parts[1]));
    }

    /** Correctly rounded. */
    public static double trueDivide(Object a, Object b) {
        if (signum(b) == 0) {
            throw Errors.zeroDivisionError("division by zero");
        } else if (bitLength(a) <= MANTISSA_BITS && bitLength(b) <= MANTISSA_BITS) {
            return ((Long) a).doubleValue() / ((Long) b).doubleValue();
        }
        double magnitude = divideMagnitudes(big(a).abs(), big(b).abs());
        if (Double.isInfinite(magnitude)) {
            throw Errors.overflowError("integer division result too large for a float");
        }
        return (signum(a) < 0) != (signum(b) < 0) ? -magnitude : magnitude;
    }

    /** The nearest double to {@code a / b}, ties to even. */
    static double divideMagnitudes(BigInteger a, BigInteger b) {
        // The quotient gets two or three bits beyond those that a double of its size keeps.
        int shift = Math.max(a.bitLength() - b.bitLength(), Double.MIN_EXPONENT + 1) - MANTISSA_BITS - 2;
        BigInteger[] parts =
                shift < 0 ? a.shiftLeft(-shift).divideAndRemainder(b) : a.divideAndRemainder(b.shiftLeft(shift));
        long quotient = parts[0].longValue() | parts[1].signum();
        int extra = Math.max(parts[0].bitLength() - MANTISSA_BITS, 2);
        long rounded = (quotient + (1L << (extra - 1)) - 1 + ((quotient >> extra) & 1)) >> extra;
        return Math.scalb((double) rounded, shift + extra);
    }

    /** A float if the exponent is negative. */
    public static Object power(Object base, Object exponent) {
        if (signum(exponent) < 0) {
            return FloatMath.power(PyInt.toDouble(base), PyInt.toDouble(exponent));
        } else if (bitLength(base) <= 1) {
            return signum(exponent) == 0 ? (Object) 1L : big(exponent).testBit(0) ? base : abs(base);
        } else if (!(exponent instanceof Long count) || (double) count * (bitLength(base) - 1) >= Integer.MAX_VALUE) {
            throw Errors.memoryError();
        } else if (base instanceof Long factor && count * bitLength(base) < Long.SIZE) {
            long result = 1;
            long square = factor;
            for (long rest = count; rest != 0; rest >>= 1, square *= square) {
                result *= (rest & 1) != 0 ? square : 1;
            }
            return result;
        } else {
            return PyInt.of(big(base).pow(count.intValue()));
        }
    }

    public static Object power(Object base, Object exponent, Object modulus) {
        if (signum(modulus) == 0) {
            throw Errors.valueError("pow() 3rd argument cannot be 0");
        } else if (base instanceof Long x
                && exponent instanceof Long count
                && count >= 0
                && bitLength(modulus) < Integer.SIZE) {
            long m = (Long) modulus;
            long result = 1;
            long square = x % m;
            for (long rest = count; rest != 0; rest >>= 1, square = square * square % m) {
                result = (rest & 1) != 0 ? result * square % m : result;
            }
            return Math.floorMod(result, m);
        }
        BigInteger m = big(modulus).abs();
        if (signum(exponent) < 0 && !big(base).gcd(m).equals(BigInteger.ONE)) {
            throw Errors.valueError("base is not invertible for the given modulus");
        }
        return remainder(PyInt.of(big(base).modPow(big(exponent), m)), modulus);
    }

    public static Object shiftLeft(Object a, Object count) {
        checkShift(count);
        if (signum(a) == 0) {
            return a;
        } else if (!(count instanceof Long bits)) {
            throw Errors.overflowError("too many digits in integer");
        } else if (bits >= Integer.MAX_VALUE - bitLength(a)) {
            throw Errors.memoryError();
        } else {
            return PyInt.of(big(a).shiftLeft(bits.intValue()));
        }
    }

    public static Object shiftRight(Object a, Object count) {
        checkShift(count);
        return PyInt.of(big(a).shiftRight((int) Math.min(Convert.toClampedLong(count), Integer.MAX_VALUE)));
    }

    public static Object and(Object a, Object b) {
        if (b instanceof Long mask && (mask >= 0 || a instanceof Long)) {
            return ((Number) a).longValue() & mask;
        }
        return PyInt.of(big(a).and(big(b)));
    }

    public static Object or(Object a, Object b) {
        return a instanceof Long x && b instanceof Long y ? (Object) (x | y) : PyInt.of(big(a).or(big(b)));
    }

    public static Object xor(Object a, Object b) {
        return a instanceof Long x && b instanceof Long y ? (Object) (x ^ y) : PyInt.of(big(a).xor(big(b)));
    }

    private static void checkShift(Object count) {
        if (signum(count) < 0) {
            throw Errors.valueError("negative shift count");
        }
    }
}
