package dev.ablate.vm.modules.hashing;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;

/** {@code _sha3}. */
@Builtins(module = true)
public final class Sha3Module {
    private Sha3Module() {}

    @Def("sha3_224(data=b'', /, *, usedforsecurity=True)")
    static Object bits224(Object data, boolean secure) {
        return PyHash.standard("sha3_224", 144, data);
    }

    @Def("sha3_256(data=b'', /, *, usedforsecurity=True)")
    static Object bits256(Object data, boolean secure) {
        return PyHash.standard("sha3_256", 136, data);
    }

    @Def("sha3_384(data=b'', /, *, usedforsecurity=True)")
    static Object bits384(Object data, boolean secure) {
        return PyHash.standard("sha3_384", 104, data);
    }

    @Def("sha3_512(data=b'', /, *, usedforsecurity=True)")
    static Object bits512(Object data, boolean secure) {
        return PyHash.standard("sha3_512", 72, data);
    }

    @Def("shake_128(data=b'', /, *, usedforsecurity=True)")
    static Object shake128(Object data, boolean secure) {
        return PyHash.shake("shake_128", 168, data);
    }

    @Def("shake_256(data=b'', /, *, usedforsecurity=True)")
    static Object shake256(Object data, boolean secure) {
        return PyHash.shake("shake_256", 136, data);
    }
}
