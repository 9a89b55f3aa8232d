package dev.ablate.vm.node;

import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyException;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.runtime.Frame;
import dev.ablate.vm.types.exception.ExceptionGroups;

/** Matching in except clauses. */
final class Catching {
    private Catching() {}

    static boolean matches(PyException exception, Object classes) {
        if (!(classes instanceof PyTuple options)) {
            return exception.type.isSubtypeOf(catchable(classes));
        }
        boolean matched = false;
        for (Object option : options.items) {
            matched |= exception.type.isSubtypeOf(catchable(option));
        }
        return matched;
    }

    static PyTuple split(Frame frame, Object exceptionOrNone, Object classes) {
        ExceptionGroups.Split split = ExceptionGroups.match(exceptionOrNone, classes);
        if (split.matched() instanceof PyException matched) {
            frame.handled = matched;
        }
        return PyTuple.of(split.matched(), split.rest());
    }

    private static PyType catchable(Object value) {
        if (!Errors.isExceptionClass(value)) {
            throw Errors.typeError("catching classes that do not inherit from BaseException is not allowed");
        }
        return (PyType) value;
    }
}
