package dev.ablate.vm.types.typing;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Constant;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Getter;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Names;
import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.object.TypeFlag;

/** What TypeVar, ParamSpec and TypeVarTuple share. */
@Builtins
abstract class TypeVariable extends PyObject {
    @Constant("__module__")
    static final String MODULE = "typing";

    @Getter(value = "__name__", member = true)
    final PyStr name;

    TypeVariable(PyType type, PyStr name) {
        super(type);
        this.name = name;
    }

    static PyType define(String name, Class<?>... holders) {
        return PyType.builtin(name, holders)
                .with(TypeFlag.HAS_DICT, TypeFlag.WEAK_REFERENCEABLE)
                .build();
    }

    /** Records the calling module, where pickle will look for it. */
    final Object declaredByCaller() {
        dict().put(Names.MODULE, TypeParameters.callingModule());
        return this;
    }

    @Def("__reduce__()")
    final Object reduce() {
        return name;
    }

    @Def("__mro_entries__(bases, /)")
    final void refuseSubclass(Object bases) {
        throw Errors.typeError("Cannot subclass an instance of " + type.shortName());
    }
}
