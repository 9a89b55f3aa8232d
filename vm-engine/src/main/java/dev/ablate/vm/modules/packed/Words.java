package dev.ablate.vm.modules.packed;

import dev.ablate.vm.types.number.FloatMath;
import dev.ablate.vm.types.number.IntMath;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Machine words in byte arrays. */
final class Words {
    private static final int HALF_FRACTION_BITS = 10;
    private static final int HALF_MIN_EXPONENT = -14;
    private static final int HALF_SIGN = 0x8000;
    private static final int HALF_INFINITY = 0x7C00;
    private static final int HALF_NAN = 0x7E00;

    private Words() {}

    /** Unsigned. */
    static long read(byte[] bytes, int offset, int size, boolean bigEndian) {
        ByteBuffer memory = ByteBuffer.wrap(bytes).order(bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        return switch (size) {
            case 1 -> Byte.toUnsignedLong(bytes[offset]);
            case 2 -> memory.getChar(offset);
            case 4 -> Integer.toUnsignedLong(memory.getInt(offset));
            default -> memory.getLong(offset);
        };
    }

    static void write(byte[] bytes, int offset, int size, boolean bigEndian, long bits) {
        ByteBuffer memory = ByteBuffer.wrap(bytes).order(bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        switch (size) {
            case 1 -> bytes[offset] = (byte) bits;
            case 2 -> memory.putShort(offset, (short) bits);
            case 4 -> memory.putInt(offset, (int) bits);
            default -> memory.putLong(offset, bits);
        }
    }

    static Object toInt(long bits, int size, boolean signed) {
        int unused = Long.SIZE - size * Byte.SIZE;
        if (signed) {
            return (bits << unused) >> unused;
        }
        return bits >= 0
                ? (Object) bits
                : BigInteger.valueOf(bits & Long.MAX_VALUE).setBit(Long.SIZE - 1);
    }

    /** Takes a plain int. */
    static boolean fits(Object number, int size, boolean signed) {
        if (!(number instanceof Long value)) {
            return !signed && IntMath.signum(number) > 0 && IntMath.bitLength(number) <= size * Byte.SIZE;
        }
        int unused = Long.SIZE - size * Byte.SIZE;
        return signed ? (value << unused) >> unused == value : value >= 0 && (value << unused) >>> unused == value;
    }

    static double toFloat(long bits, int size) {
        if (size > Short.BYTES) {
            return size == Double.BYTES ? Double.longBitsToDouble(bits) : Float.intBitsToFloat((int) bits);
        }
        int field = (int) (bits & HALF_INFINITY) >> HALF_FRACTION_BITS;
        int fraction = (int) bits & ((1 << HALF_FRACTION_BITS) - 1);
        double magnitude = (bits & HALF_INFINITY) == HALF_INFINITY
                ? (fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN)
                : Math.scalb(
                        (double) (fraction + (Math.min(field, 1) << HALF_FRACTION_BITS)),
                        Math.max(field - 1, 0) + HALF_MIN_EXPONENT - HALF_FRACTION_BITS);
        return Math.copySign(magnitude, (bits & HALF_SIGN) != 0 ? -1.0 : 1.0);
    }

    /** What is too large becomes infinite. */
    static long fromFloat(double value, int size) {
        if (size > Short.BYTES) {
            return size == Double.BYTES ? Double.doubleToRawLongBits(value) : Float.floatToRawIntBits((float) value);
        }
        int exponent = Math.max(Math.getExponent(value), HALF_MIN_EXPONENT);
        // A fraction that rounds up carries into the exponent.
        double magnitude = Math.rint(Math.scalb(Math.abs(value), HALF_FRACTION_BITS - exponent))
                + ((exponent - HALF_MIN_EXPONENT) << HALF_FRACTION_BITS);
        long bits = Double.isNaN(value) ? HALF_NAN : (long) Math.min(magnitude, HALF_INFINITY);
        return FloatMath.isNegative(value) ? bits | HALF_SIGN : bits;
    }
}
