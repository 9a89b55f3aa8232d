package dev.ablate.vm.types.typing;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Getter;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/** {@code typing.TypeVar}. */
@Builtins
final class PyTypeVar extends VariantVariable {
    static final PyType TYPE = define("typing.TypeVar", TypeVariable.class, VariantVariable.class, PyTypeVar.class);

    Lazy constraints = Lazy.of(PyTuple.EMPTY);

    PyTypeVar(PyStr name) {
        super(TYPE, name);
    }

    @Def("__new__(name, *constraints, bound=None, covariant=False, contravariant=False, infer_variance=False)")
    static Object create(
            PyType type,
            PyStr name,
            Object[] constraints,
            @Nullable Object bound,
            boolean covariant,
            boolean contravariant,
            boolean infersVariance) {
        PyTypeVar variable = new PyTypeVar(name);
        variable.configure(bound, covariant, contravariant, infersVariance);
        if (constraints.length == 1) {
            throw Errors.typeError("A single constraint is not allowed");
        } else if (constraints.length > 0 && bound != null) {
            throw Errors.typeError("Constraints cannot be combined with bound=...");
        }
        variable.constraints = Lazy.of(PyTuple.of(constraints));
        return variable.declaredByCaller();
    }

    @Getter("__constraints__")
    Object constraints() {
        return constraints.get();
    }

    @Def("__typing_subst__(arg)")
    Object substitute(Object argument) {
        return TypeParameters.callTyping("_typevar_subst", this, argument);
    }
}
