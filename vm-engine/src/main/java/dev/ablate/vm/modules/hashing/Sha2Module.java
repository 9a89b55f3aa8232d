package dev.ablate.vm.modules.hashing;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;

/** {@code _sha2}. */
@Builtins(module = true)
public final class Sha2Module {
    private Sha2Module() {}

    @Def("sha224(string=b'', *, usedforsecurity=True)")
    static Object sha224(Object data, boolean secure) {
        return PyHash.standard("sha224", 64, data);
    }

    @Def("sha256(string=b'', *, usedforsecurity=True)")
    static Object sha256(Object data, boolean secure) {
        return PyHash.standard("sha256", 64, data);
    }

    @Def("sha384(string=b'', *, usedforsecurity=True)")
    static Object sha384(Object data, boolean secure) {
        return PyHash.standard("sha384", 128, data);
    }

    @Def("sha512(string=b'', *, usedforsecurity=True)")
    static Object sha512(Object data, boolean secure) {
        return PyHash.standard("sha512", 128, data);
    }
}
