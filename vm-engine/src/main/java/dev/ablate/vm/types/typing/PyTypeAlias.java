package dev.ablate.vm.types.typing;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Getter;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;

/** What a {@code type} statement makes. */
@Builtins
final class PyTypeAlias extends PyObject {
    static final PyType TYPE = PyType.builtin("typing.TypeAliasType", PyTypeAlias.class, UnionOperators.class)
            .build();

    @Getter(value = "__name__", member = true)
    final PyStr name;

    @Getter("__type_params__")
    final PyTuple typeParameters;

    @Getter("__module__")
    final Object module;

    private final Lazy value;

    PyTypeAlias(PyStr name, PyTuple typeParameters, Lazy value, Object module) {
        super(TYPE);
        this.name = name;
        this.typeParameters = typeParameters;
        this.value = value;
        this.module = module;
    }

    @Def("__new__(name, value, *, type_params=())")
    static Object create(PyType type, PyStr name, Object value, Object typeParameters) {
        if (!(typeParameters instanceof PyTuple tuple)) {
            throw Errors.typeError("type_params must be a tuple");
        }
        return new PyTypeAlias(name, tuple, Lazy.of(value), TypeParameters.callingModule());
    }

    @Getter("__value__")
    Object value() {
        return value.get();
    }

    @Getter("__parameters__")
    PyTuple parameters() {
        return TypeParameters.withTuplesUnpacked(typeParameters);
    }

    @Def("__getitem__(key, /)")
    Object subscript(Object arguments) {
        if (typeParameters.size() == 0) {
            throw Errors.typeError("Only generic type aliases are subscriptable");
        }
        return PyGenericAlias.of(this, arguments);
    }

    @Def("__repr__()")
    Object repr() {
        return name;
    }

    @Def("__reduce__()")
    Object reduce() {
        return name;
    }
}
