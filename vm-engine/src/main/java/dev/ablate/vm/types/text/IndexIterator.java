package dev.ablate.vm.types.text;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.PyIterator;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.types.container.IteratorPickling;
import org.jspecify.annotations.Nullable;

/** An iterator that steps through a str or bytes by index, and can be pickled midway. */
@Builtins
public abstract class IndexIterator extends PyIterator {
    int index;

    IndexIterator(PyType type) {
        super(type);
    }

    /** Null once exhausted. */
    abstract @Nullable Object sequence();

    /** 0 once exhausted. */
    abstract int length();

    @Def("__length_hint__()")
    int remaining() {
        return Math.max(length() - index, 0);
    }

    @Def("__reduce__()")
    PyTuple reduce() {
        Object iter = IteratorPickling.iter();
        return IteratorPickling.at(
                iter, sequence(), index, this instanceof PyStrIterator ? PyStr.EMPTY : PyTuple.EMPTY);
    }

    @Def("__setstate__(state, /)")
    void restore(long state) {
        index = (int) Math.max(0, Math.min(state, length()));
    }
}
