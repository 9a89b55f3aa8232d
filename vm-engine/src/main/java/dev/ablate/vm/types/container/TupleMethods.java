package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;

/** The methods of tuple. */
@Builtins
public final class TupleMethods {
    private TupleMethods() {}
}
