package dev.ablate.vm.types.number;

import dev.ablate.bindings.Builtins;

/** The methods of float. */
@Builtins
public final class FloatMethods {
    private FloatMethods() {}
}
