package dev.ablate.vm.types.container;

import static dev.ablate.vm.object.PySingleton.NONE;

import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Sorts numbers in place of keys, where all keys are ints, floats or strs, or tuples that begin with one of those. A
 * key of lower rank is the lesser; keys of equal rank are still to be compared.
 */
final class SortRanks {
    private static final int LARGEST_BYTE = 0xFF;

    /** Each is a rank above the key's original position, so equal ranks keep their order. */
    private final long[] packed;

    private final int positionBits;

    private SortRanks(long[] ranks, long lowest, long highest) {
        packed = ranks;
        positionBits = Integer.SIZE - Integer.numberOfLeadingZeros(ranks.length);
        int dropped = Math.max(0, positionBits + 1 - Long.numberOfLeadingZeros(highest - lowest));
        for (int i = 0; i < ranks.length; i++) {
            packed[i] = (((ranks[i] - lowest) >>> dropped) << positionBits) | i;
        }
        Arrays.sort(packed);
    }

    /** Null if the keys are of mixed or other kinds. There must be a key. */
    static @Nullable SortRanks of(Object[] keys) {
        boolean tuples = keys[0] instanceof PyTuple;
        long[] ranks = new long[keys.length];
        long lowest = Long.MAX_VALUE;
        long highest = Long.MIN_VALUE;
        Class<?> kind = null;
        for (int i = 0; i < keys.length; i++) {
            Object key = keys[i];
            if (tuples) {
                key = key instanceof PyTuple tuple && tuple.type == PyTuple.TYPE && tuple.size() > 0
                        ? tuple.items[0]
                        : NONE;
            }
            if (kind != null && key.getClass() != kind) {
                return null;
            } else if (key instanceof Long number) {
                ranks[i] = number;
            } else if (key instanceof Double number && !number.isNaN()) {
                ranks[i] = rank(number);
            } else if (key instanceof PyStr text && text.type == PyStr.TYPE) {
                ranks[i] = rank(text);
            } else {
                return null;
            }
            kind = key.getClass();
            lowest = Math.min(lowest, ranks[i]);
            highest = Math.max(highest, ranks[i]);
        }
        return new SortRanks(ranks, lowest, highest);
    }

    /** Puts the keys, or items that go with them, in order of rank. */
    void arrange(Object[] items) {
        Object[] original = items.clone();
        long mask = (1L << positionBits) - 1;
        for (int i = 0; i < items.length; i++) {
            items[i] = original[(int) (packed[i] & mask)];
        }
    }

    /** The first position after {@code start} that has a higher rank. */
    int endOfTie(int start) {
        int end = start + 1;
        while (end < packed.length && packed[end] >> positionBits == packed[start] >> positionBits) {
            end++;
        }
        return end;
    }

    private static long rank(double number) {
        long bits = Double.doubleToRawLongBits(number);
        return bits < 0 ? -(bits & Long.MAX_VALUE) : bits;
    }

    /** The first eight code points, up to one that fits no byte. */
    private static long rank(PyStr text) {
        long rank = 0;
        for (int i = 0, last = 0; i < Long.BYTES && i < text.length() && last < LARGEST_BYTE; i++) {
            last = Math.min(text.at(i), LARGEST_BYTE);
            rank |= (long) last << (Long.SIZE - Byte.SIZE * (i + 1));
        }
        return rank ^ Long.MIN_VALUE;
    }
}
