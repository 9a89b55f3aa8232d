package dev.ablate.vm.modules.collections;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.types.container.DictView;

/** What the views of an OrderedDict change in a dict's. */
@Builtins
final class OrderedViewMethods {
    private OrderedViewMethods() {}

    @Def("__iter__()")
    static Object iter(DictView self) {
        return new OrderedDictIterator(self.dict, self.part, false);
    }

    @Def("__reversed__()")
    static Object reversed(DictView self) {
        return new OrderedDictIterator(self.dict, self.part, true);
    }
}
