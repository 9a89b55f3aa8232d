package dev.ablate.vm.modules.context;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;

/** {@code Token.MISSING}. */
@Builtins
final class MissingMethods {
    private MissingMethods() {}

    @Def("__repr__()")
    static String repr(Object self) {
        return "<Token.MISSING>";
    }
}
