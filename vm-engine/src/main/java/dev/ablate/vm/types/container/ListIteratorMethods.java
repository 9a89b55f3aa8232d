package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;

/** The methods of listiterator. */
@Builtins
public final class ListIteratorMethods {
    private ListIteratorMethods() {}
}
