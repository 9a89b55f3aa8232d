package dev.ablate.vm.modules.hashing;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;

/** {@code _sha1}. */
@Builtins(module = true)
public final class Sha1Module {
    private Sha1Module() {}

    @Def("sha1(string=b'', *, usedforsecurity=True)")
    static Object sha1(Object data, boolean secure) {
        return PyHash.standard("sha1", 64, data);
    }
}
