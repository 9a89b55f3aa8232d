package dev.ablate.vm.object;

import static dev.ablate.vm.object.PySingleton.NOT_IMPLEMENTED;

import dev.ablate.vm.types.container.SequenceMethods;
import dev.ablate.vm.types.container.Sequences;
import dev.ablate.vm.types.container.TupleMethods;
import java.util.Arrays;
import java.util.Collection;

/** A tuple. */
public final class PyTuple extends PyObject implements ComparisonMethods.Ordered {
    public static final PyType TYPE = PyType.builtin(
                    "tuple", ComparisonMethods.class, SequenceMethods.class, TupleMethods.class)
            .with(TypeFlag.SUBCLASSABLE, TypeFlag.VARIABLE_SIZE, TypeFlag.CONCATENATES, TypeFlag.VECTORCALL)
            .with(TypeFlag.MATCHES_SEQUENCE, TypeFlag.MATCHES_SELF)
            .build();
    public static final PyTuple EMPTY = new PyTuple(TYPE, new Object[0]);

    /** Never changed. */
    public final Object[] items;

    /** Takes the array over. */
    public PyTuple(PyType type, Object[] items) {
        super(type);
        this.items = items;
    }

    /** Takes the array over. Each item is a Python value: no Integer or String. */
    public static PyTuple of(Object... items) {
        return items.length == 0 ? EMPTY : new PyTuple(TYPE, items);
    }

    public static PyTuple copyOf(Collection<?> items) {
        return of(items.toArray());
    }

    public static PyTuple copyOf(Object[] items) {
        return of(Arrays.copyOf(items, items.length, Object[].class));
    }

    /** {@code tuple(iterable)}. */
    public static PyTuple fromIterable(Object iterable) {
        return iterable instanceof PyTuple tuple && tuple.type == TYPE ? tuple : of(Iteration.toArray(iterable));
    }

    public int size() {
        return items.length;
    }

    @Override
    public Object compare(Comparison comparison, Object other) {
        return other instanceof PyTuple that ? Sequences.compare(comparison, this, that) : NOT_IMPLEMENTED;
    }
}
