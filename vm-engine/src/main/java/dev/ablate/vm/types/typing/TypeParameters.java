package dev.ablate.vm.types.typing;

import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;
import org.jspecify.annotations.Nullable;

/** What the syntax of PEP 695 creates. A lazy part is a function of no arguments. */
public final class TypeParameters {
    private TypeParameters() {}

    public static Object typeVariable(PyStr name, @Nullable Object lazyBound, boolean boundIsConstraints) {
        throw Errors.unsupported("type parameters");
    }

    public static Object parameterSpecification(PyStr name) {
        throw Errors.unsupported("type parameters");
    }

    public static Object typeVariableTuple(PyStr name) {
        throw Errors.unsupported("type parameters");
    }

    /** {@code Generic[*parameters]}, the extra base of a generic class. */
    public static Object genericBase(PyTuple parameters) {
        throw Errors.unsupported("type parameters");
    }

    public static Object typeAlias(PyStr name, PyTuple parameters, Object lazyValue) {
        throw Errors.unsupported("type aliases");
    }
}
