package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;

/** The methods that set has and frozenset lacks. */
@Builtins
public final class MutableSetMethods {
    private MutableSetMethods() {}
}
