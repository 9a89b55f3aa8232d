package dev.ablate.vm.modules.context;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Setup;
import dev.ablate.vm.object.PyDict;

/** {@code _contextvars}. */
@Builtins(module = true)
final class ContextVarsModule {
    private ContextVarsModule() {}

    @Setup
    static void setup(PyDict namespace) {
        namespace.put("Context", PyContext.TYPE);
        namespace.put("ContextVar", PyContextVar.TYPE);
        namespace.put("Token", PyContextToken.TYPE);
    }

    @Def("copy_context()")
    static PyContext copyContext() {
        return PyContext.current().copy();
    }
}
