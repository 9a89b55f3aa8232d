package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;

/** The methods that frozenset has and set lacks. */
@Builtins
public final class FrozenSetMethods {
    private FrozenSetMethods() {}
}
