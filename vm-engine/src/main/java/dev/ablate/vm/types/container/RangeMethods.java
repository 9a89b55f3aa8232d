package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;

/** The methods of range. */
@Builtins
public final class RangeMethods {
    private RangeMethods() {}
}
