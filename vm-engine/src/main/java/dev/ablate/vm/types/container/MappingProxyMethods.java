package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;

/** The methods of mappingproxy. */
@Builtins
public final class MappingProxyMethods {
    private MappingProxyMethods() {}
}
