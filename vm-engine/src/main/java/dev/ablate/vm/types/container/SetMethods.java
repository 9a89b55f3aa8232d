package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;

/** The methods of set. */
@Builtins
public final class SetMethods {
    private SetMethods() {}
}
