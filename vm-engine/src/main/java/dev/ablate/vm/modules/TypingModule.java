package dev.ablate.vm.modules;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Setup;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.types.typing.TypeParameters;

/** {@code _typing}. */
@Builtins(module = true)
public final class TypingModule {
    private TypingModule() {}

    @Def("_idfunc(x, /)")
    static Object identity(Object value) {
        return value;
    }

    @Setup
    static void addTypes(PyDict namespace) {
        for (PyType type : TypeParameters.types()) {
            namespace.put(type.shortName(), type);
        }
    }
}
