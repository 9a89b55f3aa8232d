package dev.ablate.vm.types.iterator;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyError;
import dev.ablate.vm.object.PyIterator;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/** A {@code zip}. */
@Builtins
public final class PyZip extends PyIterator {
    public static final PyType TYPE = Iterators.type("zip", PyZip.class).build();

    private final PyIterator[] sources;
    private boolean strict;
    private @Nullable PyTuple pair;

    private PyZip(PyType type, PyIterator[] sources, boolean strict) {
        super(type);
        this.sources = sources;
        this.strict = strict;
    }

    @Def("__new__(*iterables, strict=False)")
    static PyZip create(PyType type, Object[] iterables, boolean strict) {
        return new PyZip(type, Iterators.iterateEach(iterables, 0), strict);
    }

    @Override
    public @Nullable Object next() {
        Object[] items = new Object[sources.length];
        for (int i = 0; i < items.length; i++) {
            Object item = sources[i].next();
            if (item == null) {
                if (strict) {
                    checkAllEnded(i);
                }
                return null;
            }
            items[i] = item;
        }
        return items.length == 0 ? null : PyTuple.of(items);
    }

    @Override
    public @Nullable Object nextToUnpack() {
        if (sources.length != 2 || strict) {
            return next();
        }
        Object first = sources[0].next();
        Object second = first == null ? null : sources[1].next();
        pair = first == null || second == null ? null : refill(pair, first, second);
        return pair;
    }

    @Def("__reduce__()")
    PyTuple reduce() {
        PyTuple arguments = PyTuple.of(Iterators.unwrapEach(sources));
        return strict ? PyTuple.of(type, arguments, true) : PyTuple.of(type, arguments);
    }

    @Def("__setstate__(state, /)")
    void setState(boolean state) {
        strict = state;
    }

    private void checkAllEnded(int firstEnded) {
        if (firstEnded > 0) {
            throw uneven(firstEnded, "shorter");
        }
        for (int i = 1; i < sources.length; i++) {
            if (sources[i].next() != null) {
                throw uneven(i, "longer");
            }
        }
    }

    private static PyError uneven(int index, String how) {
        return Errors.valueError("zip() argument " + (index + 1) + " is " + how + " than argument"
                + (index == 1 ? " 1" : "s 1-" + index));
    }
}
