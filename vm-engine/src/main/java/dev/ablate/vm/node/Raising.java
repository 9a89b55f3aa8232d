package dev.ablate.vm.node;

import static dev.ablate.vm.object.PySingleton.NONE;

import dev.ablate.vm.object.Calls;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyError;
import dev.ablate.vm.object.PyException;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.runtime.Frame;
import dev.ablate.vm.types.exception.ExceptionGroups;
import org.jspecify.annotations.Nullable;

/** The raise statement, and matching in except clauses. */
final class Raising {
    private Raising() {}

    static PyError raise(Object raised, @Nullable Object cause) {
        PyException exception = instance(raised, "exceptions must derive from BaseException");
        if (cause != null) {
            exception.cause = cause == NONE ? null : instance(cause, "exception causes must derive from BaseException");
            exception.suppressContext = true;
        }
        return PyError.raise(exception);
    }

    static PyError raiseHandled(Frame frame) {
        PyException handled = frame.function.vm.handledException();
        return handled == null ? Errors.runtimeError("No active exception to reraise") : PyError.resume(handled, frame);
    }

    static PyError resumeAtOrigin(Frame frame, PyException exception) {
        if (exception.traceback != null && exception.traceback.frame == frame) {
            frame.position = exception.traceback.position;
        }
        return PyError.resume(exception, frame);
    }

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

    private static PyException instance(Object value, String otherwise) {
        if (value instanceof PyException exception) {
            return exception;
        } else if (!Errors.isExceptionClass(value)) {
            throw Errors.typeError(otherwise);
        }
        return Errors.instantiate((PyType) value, Calls.NO_ARGUMENTS);
    }
}
