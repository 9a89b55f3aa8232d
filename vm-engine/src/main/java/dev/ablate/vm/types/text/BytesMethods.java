package dev.ablate.vm.types.text;

import dev.ablate.bindings.Builtins;

/** The methods of bytes. */
@Builtins
public final class BytesMethods {
    private BytesMethods() {}
}
