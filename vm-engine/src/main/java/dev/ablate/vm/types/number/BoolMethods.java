package dev.ablate.vm.types.number;

import dev.ablate.bindings.Builtins;

/** The methods of bool. */
@Builtins
public final class BoolMethods {
    private BoolMethods() {}
}
