package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;

/** The methods of sequenceiterator. */
@Builtins
public final class SequenceIteratorMethods {
    private SequenceIteratorMethods() {}
}
