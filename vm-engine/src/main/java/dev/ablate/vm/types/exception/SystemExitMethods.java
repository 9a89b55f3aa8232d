package dev.ablate.vm.types.exception;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyException;
import dev.ablate.vm.object.PyStr;

/** The methods of SystemExit. */
@Builtins
public final class SystemExitMethods {
    private SystemExitMethods() {}

    @Def("__init__(*args, **kwargs)")
    static void init(PyException self, Object[] arguments, PyStr[] keywords) {
        BaseExceptionMethods.init(self, arguments, keywords);
        if (arguments.length > 0) {
            self.setMember(Exceptions.SYSTEM_EXIT, "code", arguments.length == 1 ? arguments[0] : self.args);
        }
    }
}
