package dev.ablate.vm.object;

import static dev.ablate.vm.object.protocol.Ops.typeOf;

import dev.ablate.vm.object.protocol.Items;
import org.jspecify.annotations.Nullable;

/** Steps through anything with {@code __getitem__}, until an IndexError. */
public final class PySequenceIterator extends PyIterator {
    public static final PyType TYPE =
            PyType.builtin("iterator", PyIterator.class).build();

    /** Null once exhausted. */
    public @Nullable Object sequence;

    public long index;

    /** A built-in sequence that can tell its end, which is far cheaper than an IndexError. */
    public interface Bounded {
        int size();
    }

    public PySequenceIterator(Object sequence) {
        super(TYPE);
        this.sequence = sequence;
    }

    @Override
    public @Nullable Object next() {
        if (sequence == null
                || (sequence instanceof Bounded bounded && !typeOf(sequence).isHeap() && index >= bounded.size())) {
            sequence = null;
            return null;
        }
        if (index == Long.MAX_VALUE) {
            throw Errors.overflowError("iter index too large");
        }
        try {
            Object item = Items.get(sequence, index);
            index++;
            return item;
        } catch (PyError e) {
            if (!e.is(Exceptions.INDEX_ERROR)) {
                e.rethrowUnless(Exceptions.STOP_ITERATION);
            }
            sequence = null;
            return null;
        }
    }
}
