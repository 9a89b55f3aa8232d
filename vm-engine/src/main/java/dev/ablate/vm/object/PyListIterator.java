package dev.ablate.vm.object;

import dev.ablate.vm.types.container.ListIteratorMethods;
import org.jspecify.annotations.Nullable;

/** Steps through a list. */
public final class PyListIterator extends PyIterator {
    public static final PyType TYPE = PyType.builtin("list_iterator", PyIterator.class, ListIteratorMethods.class)
            .build();

    /** Null once exhausted. */
    public @Nullable PyList list;

    public int index;

    public PyListIterator(PyList list) {
        super(TYPE);
        this.list = list;
    }

    @Override
    public @Nullable Object next() {
        PyList source = list;
        if (source != null && index < source.size) {
            return source.items[index++];
        }
        list = null;
        return null;
    }
}
