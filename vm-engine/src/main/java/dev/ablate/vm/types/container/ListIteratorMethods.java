package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.PyList;
import dev.ablate.vm.object.PyListIterator;
import dev.ablate.vm.object.PyTuple;

/** The methods of list_iterator. */
@Builtins
public final class ListIteratorMethods {
    private ListIteratorMethods() {}

    @Def("__length_hint__()")
    static int lengthHint(PyListIterator self) {
        return self.list == null ? 0 : Math.max(0, self.list.size - self.index);
    }

    @Def("__reduce__()")
    static PyTuple reduce(PyListIterator self) {
        return IteratorPickling.at(IteratorPickling.iter(), self.list, self.index, new PyList());
    }

    @Def("__setstate__(state, /)")
    static void setState(PyListIterator self, long index) {
        if (self.list != null) {
            self.index = (int) Math.max(0, Math.min(index, self.list.size));
        }
    }
}
