package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;

/** The methods of list. */
@Builtins
public final class ListMethods {
    private ListMethods() {}
}
