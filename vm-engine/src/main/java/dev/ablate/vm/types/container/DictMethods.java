package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;

/** The methods of dict. */
@Builtins
public final class DictMethods {
    private DictMethods() {}
}
