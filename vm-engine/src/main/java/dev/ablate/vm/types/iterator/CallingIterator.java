package dev.ablate.vm.types.iterator;

import static dev.ablate.vm.object.PySingleton.NONE;

import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyError;
import dev.ablate.vm.object.PyIterator;
import dev.ablate.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/** An iterator that runs Python code, where a StopIteration from that code ends the iteration. */
public abstract class CallingIterator extends PyIterator {
    protected CallingIterator(PyType type) {
        super(type);
    }

    /** As {@link #next}, but it may let a StopIteration through. */
    protected abstract @Nullable Object advance();

    @Override
    public final @Nullable Object next() {
        try {
            return advance();
        } catch (PyError e) {
            e.rethrowUnless(Exceptions.STOP_ITERATION);
            return null;
        }
    }

    @Override
    public final Object nextOrStop() {
        Object item = advance();
        if (item == null) {
            throw Errors.stopIteration(NONE);
        }
        return item;
    }
}
