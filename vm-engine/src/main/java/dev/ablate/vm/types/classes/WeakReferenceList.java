package dev.ablate.vm.types.classes;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Getter;
import dev.ablate.vm.modules.weakref.WeakrefModule;

/** {@code __weakref__}. An object here does not know its weak references, so it reads as None. */
@Builtins
final class WeakReferenceList {
    private WeakReferenceList() {}

    @Getter("__weakref__")
    static Object first(Object self) {
        return WeakrefModule.firstReference(self);
    }
}
