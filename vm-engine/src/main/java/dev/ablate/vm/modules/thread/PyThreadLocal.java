package dev.ablate.vm.modules.thread;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Getter;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.object.Special;
import dev.ablate.vm.object.TypeFlag;

/** {@code threading.local}: with one thread, an object with a dict. */
@Builtins
final class PyThreadLocal extends PyObject {
    static final PyType TYPE = PyType.builtin("_thread._local", PyThreadLocal.class)
            .with(TypeFlag.SUBCLASSABLE, TypeFlag.HAS_DICT, TypeFlag.WEAK_REFERENCEABLE)
            .build();

    private PyThreadLocal(PyType type) {
        super(type);
    }

    @Def("__new__(*args, **kwargs)")
    static PyThreadLocal create(PyType type, Object[] arguments, PyStr[] keywords) {
        if (arguments.length > 0 && type.inherits(Special.INIT, PyType.OBJECT)) {
            throw Errors.typeError("Initialization arguments are not supported");
        }
        return new PyThreadLocal(type);
    }

    @Getter("__dict__")
    PyDict namespace() {
        return dict();
    }
}
