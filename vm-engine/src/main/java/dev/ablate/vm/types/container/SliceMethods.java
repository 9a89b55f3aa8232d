package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;

/** The methods of slice. */
@Builtins
public final class SliceMethods {
    private SliceMethods() {}
}
