package dev.ablate.vm.types.typing;

import static dev.ablate.vm.object.PySingleton.NONE;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Getter;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/** What TypeVar and ParamSpec share: a bound and a variance. */
@Builtins
abstract class VariantVariable extends TypeVariable {
    @Getter(value = "__covariant__", member = true)
    boolean covariant;

    @Getter(value = "__contravariant__", member = true)
    boolean contravariant;

    @Getter(value = "__infer_variance__", member = true)
    boolean infersVariance = true;

    Lazy bound = Lazy.of(NONE);

    VariantVariable(PyType type, PyStr name) {
        super(type, name);
    }

    final void configure(@Nullable Object upperBound, boolean co, boolean contra, boolean infers) {
        if (co && contra) {
            throw Errors.valueError("Bivariant types are not supported.");
        } else if (infers && (co || contra)) {
            throw Errors.valueError("Variance cannot be specified with infer_variance.");
        }
        covariant = co;
        contravariant = contra;
        infersVariance = infers;
        if (upperBound != null) {
            bound = Lazy.of(TypeParameters.callTyping("_type_check", upperBound, PyStr.of("Bound must be a type.")));
        }
    }

    @Getter("__bound__")
    final Object bound() {
        return bound.get();
    }

    @Def("__repr__()")
    final String repr() {
        return (infersVariance ? "" : covariant ? "+" : contravariant ? "-" : "~") + name;
    }

    @Def("__or__(value, /)")
    final Object or(Object other) {
        return TypeParameters.callTyping("_make_union", this, other);
    }

    @Def("__ror__(value, /)")
    final Object reflectedOr(Object other) {
        return TypeParameters.callTyping("_make_union", other, this);
    }
}
