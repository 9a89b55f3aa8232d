package dev.ablate.vm.types.classes;

import dev.ablate.bindings.Builtins;

/** The methods of object. */
@Builtins
public final class ObjectMethods {
    private ObjectMethods() {}
}
