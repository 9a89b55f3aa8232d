package dev.ablate.vm.types.classes;

import dev.ablate.bindings.Builtins;

/** How any object reduces itself for copy and pickle. */
@Builtins
public final class ObjectPickling {
    private ObjectPickling() {}
}
