package dev.ablate.vm.object;

import dev.ablate.vm.types.container.SetMethods;

/** A set or frozenset. */
public final class PySet extends PyObject {
    public static final PyType TYPE = PyType.builtin("set", SetMethods.class).build();
    public static final PyType FROZEN =
            PyType.builtin("frozenset", SetMethods.class).build();

    public PySet(PyType type) {
        super(type);
    }

    public void add(Object key) {
        throw Errors.unsupported("sets");
    }

    public void update(Object iterable) {
        throw Errors.unsupported("sets");
    }

    /** As {@code key in self}. */
    public boolean contains(Object key) {
        throw Errors.unsupported("sets");
    }
}
