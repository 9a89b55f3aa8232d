package dev.ablate.vm.types.exception;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyException;
import dev.ablate.vm.object.PyStr;

/** The methods of NameError. */
@Builtins
public final class NameErrorMethods {
    private NameErrorMethods() {}

    @Def("__init__(*args, **kwargs)")
    static void init(PyException self, Object[] arguments, PyStr[] keywords) {
        BaseExceptionMethods.initWithKeywords(self, arguments, keywords, Exceptions.NAME_ERROR, "name");
    }
}
