package dev.ablate.vm.types.text;

import dev.ablate.bindings.Builtins;

/** The methods of str. */
@Builtins
public final class StrMethods {
    private StrMethods() {}
}
