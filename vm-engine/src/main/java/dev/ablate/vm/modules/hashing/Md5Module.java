package dev.ablate.vm.modules.hashing;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;

/** {@code _md5}. */
@Builtins(module = true)
public final class Md5Module {
    private Md5Module() {}

    @Def("md5(string=b'', *, usedforsecurity=True)")
    static Object md5(Object data, boolean secure) {
        return PyHash.standard("md5", 64, data);
    }
}
