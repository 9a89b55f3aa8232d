package dev.ablate.vm.object;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;

/** Exposes {@link PyObject#call}. */
@Builtins
public final class CallableMethods {
    private CallableMethods() {}

    @Def("__call__(*args, **kwargs)")
    static Object call(PyObject self, Object[] arguments, PyStr[] keywords) {
        return self.call(arguments, keywords);
    }
}
