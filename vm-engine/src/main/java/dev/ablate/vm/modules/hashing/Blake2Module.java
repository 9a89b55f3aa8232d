package dev.ablate.vm.modules.hashing;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Constant;
import dev.ablate.vm.object.PyType;

/** {@code _blake2}. */
@Builtins(module = true)
public final class Blake2Module {
    @Constant("blake2b")
    static final PyType WIDE = Blake2Methods.WIDE;

    @Constant("blake2s")
    static final PyType NARROW = Blake2Methods.NARROW;

    private Blake2Module() {}
}
