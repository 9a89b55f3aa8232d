package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.PyRangeIterator;
import dev.ablate.vm.object.PyTuple;

/** The methods of range_iterator. */
@Builtins
public final class RangeIteratorMethods {
    private RangeIteratorMethods() {}

    @Def("__length_hint__()")
    static long lengthHint(PyRangeIterator self) {
        return self.remaining;
    }

    @Def("__reduce__()")
    static PyTuple reduce(PyRangeIterator self) {
        return new LongRangeIterator(self.upcoming, self.step, self.remaining).reduce();
    }

    @Def("__setstate__(state, /)")
    static void setState(PyRangeIterator self, long index) {
        long skipped = Math.max(0, Math.min(index, self.remaining));
        self.upcoming += skipped * self.step;
        self.remaining -= skipped;
    }
}
