package dev.ablate.vm.types.exception;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyException;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;

/** The methods of AttributeError. */
@Builtins
public final class AttributeErrorMethods {
    private AttributeErrorMethods() {}

    @Def("__init__(*args, **kwargs)")
    static void init(PyException self, Object[] arguments, PyStr[] keywords) {
        BaseExceptionMethods.initWithKeywords(self, arguments, keywords, Exceptions.ATTRIBUTE_ERROR, "name", "obj");
    }

    /** Leaves out {@code obj}, which often cannot be pickled. */
    @Def("__getstate__()")
    static PyDict state(PyException self) {
        PyDict named = BaseExceptionMethods.stateWith(self, Exceptions.ATTRIBUTE_ERROR, "name");
        PyDict state = named == null ? new PyDict() : named;
        state.put("args", self.args);
        return state;
    }

    @Def("__reduce__()")
    static PyTuple reduce(PyException self) {
        return BaseExceptionMethods.reduction(self, self.args, state(self));
    }
}
