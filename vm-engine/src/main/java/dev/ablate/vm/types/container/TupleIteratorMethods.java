package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyTupleIterator;

/** The methods of tuple_iterator. */
@Builtins
public final class TupleIteratorMethods {
    private TupleIteratorMethods() {}

    @Def("__length_hint__()")
    static int lengthHint(PyTupleIterator self) {
        return self.tuple == null ? 0 : self.tuple.size() - self.index;
    }

    @Def("__reduce__()")
    static PyTuple reduce(PyTupleIterator self) {
        return IteratorPickling.at(IteratorPickling.iter(), self.tuple, self.index, PyTuple.EMPTY);
    }

    @Def("__setstate__(state, /)")
    static void setState(PyTupleIterator self, long index) {
        if (self.tuple != null) {
            self.index = (int) Math.max(0, Math.min(index, self.tuple.size()));
        }
    }
}
