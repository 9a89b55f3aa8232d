package dev.ablate.vm.types.typing;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Getter;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/** {@code typing.ParamSpec}. */
@Builtins
final class PyParamSpec extends VariantVariable {
    static final PyType TYPE = define("typing.ParamSpec", TypeVariable.class, VariantVariable.class, PyParamSpec.class);

    PyParamSpec(PyStr name) {
        super(TYPE, name);
    }

    @Def("__new__(name, *, bound=None, covariant=False, contravariant=False, infer_variance=False)")
    static Object create(
            PyType type,
            PyStr name,
            @Nullable Object bound,
            boolean covariant,
            boolean contravariant,
            boolean infersVariance) {
        PyParamSpec variable = new PyParamSpec(name);
        variable.configure(bound, covariant, contravariant, infersVariance);
        return variable.declaredByCaller();
    }

    @Getter("args")
    Object positional() {
        return new ParamSpecPart(ParamSpecPart.ARGS, this);
    }

    @Getter("kwargs")
    Object keywords() {
        return new ParamSpecPart(ParamSpecPart.KWARGS, this);
    }

    @Def("__typing_subst__(arg)")
    Object substitute(Object argument) {
        return TypeParameters.callTyping("_paramspec_subst", this, argument);
    }

    @Def("__typing_prepare_subst__(alias, args)")
    Object prepare(Object alias, Object arguments) {
        return TypeParameters.callTyping("_paramspec_prepare_subst", this, alias, arguments);
    }
}
