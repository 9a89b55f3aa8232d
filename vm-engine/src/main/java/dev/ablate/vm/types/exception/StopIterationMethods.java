package dev.ablate.vm.types.exception;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyException;
import dev.ablate.vm.object.PyStr;

/** The methods of StopIteration. */
@Builtins
public final class StopIterationMethods {
    private StopIterationMethods() {}

    @Def("__init__(*args, **kwargs)")
    static void init(PyException self, Object[] arguments, PyStr[] keywords) {
        BaseExceptionMethods.init(self, arguments, keywords);
        self.setMember(Exceptions.STOP_ITERATION, "value", arguments.length > 0 ? arguments[0] : null);
    }
}
