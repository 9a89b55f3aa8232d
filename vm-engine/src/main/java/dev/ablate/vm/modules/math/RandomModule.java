package dev.ablate.vm.modules.math;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Constant;
import dev.ablate.vm.object.PyType;

/** {@code _random}. */
@Builtins(module = true)
public final class RandomModule {
    @Constant("Random")
    static final PyType RANDOM = PyRandom.TYPE;

    private RandomModule() {}
}
