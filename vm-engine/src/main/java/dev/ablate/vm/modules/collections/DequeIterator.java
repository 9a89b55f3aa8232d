package dev.ablate.vm.modules.collections;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyIterator;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/** Steps through a deque, either way. */
@Builtins
final class DequeIterator extends PyIterator {
    static final PyType FORWARD = PyType.builtin("collections._deque_iterator", PyIterator.class, DequeIterator.class)
            .build();
    static final PyType BACKWARD = PyType.builtin(
                    "collections._deque_reverse_iterator", PyIterator.class, DequeIterator.class)
            .build();

    private final PyDeque deque;
    private final int expectedChanges;
    private int remaining;

    private DequeIterator(PyType type, PyDeque deque, int remaining) {
        super(type);
        this.deque = deque;
        this.expectedChanges = deque.changes;
        this.remaining = remaining;
    }

    @Def("__new__(deque, index=0, /)")
    static DequeIterator create(PyType type, PyDeque deque, long skipped) {
        return new DequeIterator(type, deque, (int) Math.max(0, deque.size() - Math.max(0, skipped)));
    }

    @Override
    public @Nullable Object next() {
        if (deque.changes != expectedChanges && (remaining > 0 || type == FORWARD)) {
            remaining = 0;
            deque.requireUnchanged(expectedChanges, Exceptions.RUNTIME_ERROR);
        }
        if (remaining == 0) {
            return null;
        }
        remaining--;
        return deque.get(type == FORWARD ? deque.size() - 1 - remaining : remaining);
    }

    @Def("__length_hint__()")
    int lengthHint() {
        return remaining;
    }

    @Def("__reduce__()")
    PyTuple reduce() {
        return PyTuple.of(type, PyTuple.of(deque, (long) deque.size() - remaining));
    }
}
