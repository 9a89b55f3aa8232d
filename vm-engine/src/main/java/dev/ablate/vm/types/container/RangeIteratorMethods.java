package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;

/** The methods of rangeiterator. */
@Builtins
public final class RangeIteratorMethods {
    private RangeIteratorMethods() {}
}
