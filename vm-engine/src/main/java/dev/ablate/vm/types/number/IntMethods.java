package dev.ablate.vm.types.number;

import dev.ablate.bindings.Builtins;

/** The methods of int. */
@Builtins
public final class IntMethods {
    private IntMethods() {}
}
