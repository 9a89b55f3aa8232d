package dev.ablate.vm.modules;

import dev.ablate.bindings.Builtins;

/** The built-in functions. */
@Builtins(module = true)
public final class BuiltinsModule {
    private BuiltinsModule() {}
}
