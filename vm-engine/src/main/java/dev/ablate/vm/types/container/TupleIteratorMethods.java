package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;

/** The methods of tupleiterator. */
@Builtins
public final class TupleIteratorMethods {
    private TupleIteratorMethods() {}
}
