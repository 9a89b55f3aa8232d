package dev.ablate.vm.types.number;

import dev.ablate.bindings.Builtins;

/** The methods of complex. */
@Builtins
public final class ComplexMethods {
    private ComplexMethods() {}
}
