package dev.ablate.vm.modules;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Constant;
import dev.ablate.vm.object.PyTuple;

/** A module that the library imports and never uses. */
@Builtins(module = true)
final class EmptyModule {
    @Constant("__all__")
    static final PyTuple ALL = PyTuple.EMPTY;

    private EmptyModule() {}
}
