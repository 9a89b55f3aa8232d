package dev.ablate.vm.types.classes;

import dev.ablate.bindings.Builtins;

/** The methods of type. */
@Builtins
public final class TypeMethods {
    private TypeMethods() {}
}
