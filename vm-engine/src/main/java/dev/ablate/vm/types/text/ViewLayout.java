package dev.ablate.vm.types.text;

import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PySlice;

/**
 * Where a memoryview's items lie among its exporter's bytes.
 *
 * @param offset of the first item
 * @param strides the bytes from one item to the next, in each dimension
 */
@SuppressWarnings("ArrayRecordComponent") // The arrays are never changed, and layouts are never compared.
record ViewLayout(int offset, int itemSize, int[] shape, long[] strides) {
    /** Items without gaps, the last dimension varying fastest. */
    static ViewLayout dense(int offset, int itemSize, int... shape) {
        long[] strides = new long[shape.length];
        long stride = itemSize;
        for (int i = shape.length - 1; i >= 0; i--) {
            strides[i] = stride;
            stride *= shape[i];
        }
        return new ViewLayout(offset, itemSize, shape, strides);
    }

    int itemCount() {
        int count = 1;
        for (int extent : shape) {
            count *= extent;
        }
        return count;
    }

    int byteCount() {
        return itemCount() * itemSize;
    }

    boolean isDense(boolean columnsFirst) {
        long expected = itemSize;
        for (int i = 0; i < shape.length; i++) {
            int dimension = columnsFirst ? i : shape.length - 1 - i;
            if (shape[dimension] > 1 && strides[dimension] != expected) {
                return itemCount() == 0;
            }
            expected *= shape[dimension];
        }
        return true;
    }

    /** The offset of the item that comes at the given place when all are laid in a row. */
    int offsetOf(int place, boolean columnsFirst) {
        long at = offset;
        int rest = place;
        for (int i = 0; i < shape.length; i++) {
            int dimension = columnsFirst ? i : shape.length - 1 - i;
            at += (rest % shape[dimension]) * strides[dimension];
            rest /= shape[dimension];
        }
        return (int) at;
    }

    /** The distance to an index in one dimension. */
    int step(int dimension, long index) {
        if (index < -shape[dimension] || index >= shape[dimension]) {
            throw Errors.indexError("index out of bounds on dimension " + (dimension + 1));
        }
        return (int) ((index < 0 ? index + shape[dimension] : index) * strides[dimension]);
    }

    /** Slices the first dimension. */
    ViewLayout slice(PySlice slice) {
        PySlice.Selection selection = slice.bounds().of(shape[0]);
        int[] newShape = shape.clone();
        long[] newStrides = strides.clone();
        newShape[0] = selection.count();
        newStrides[0] *= selection.step();
        int first = selection.count() == 0 ? 0 : step(0, selection.start());
        return new ViewLayout(offset + first, itemSize, newShape, newStrides);
    }
}
