package dev.ablate.vm.modules.io;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Errors;

/** For streams that stand for something outside the interpreter. */
@Builtins
final class UnpicklableMethods {
    private UnpicklableMethods() {}

    @Def("__getstate__()")
    static void state(Stream self) {
        throw Errors.typeError("cannot pickle '" + self.type.shortName() + "' instances");
    }
}
