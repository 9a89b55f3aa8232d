package dev.ablate.vm.object;

import static dev.ablate.vm.object.Ops.typeName;
import static dev.ablate.vm.object.Ops.typeOf;
import static dev.ablate.vm.object.PySingleton.NONE;

import java.util.Objects;

/** {@code type.__call__}: {@code __new__}, then {@code __init__}. */
public final class Construction {
    private Construction() {}

    public static Object construct(PyType type, Object[] arguments, PyStr[] keywords) {
        if (type == PyType.TYPE && arguments.length == 1 && keywords.length == 0) {
            return typeOf(arguments[0]);
        }
        Object instance = create(type, arguments, keywords);
        PyType actual = typeOf(instance);
        if (!(instance instanceof PyInstance) && actual.isHeap() && actual.special(Special.DEL) instanceof PyFunction) {
            FinalizedInstance.watch((PyObject) instance);
        }
        if (actual.isSubtypeOf(type) && !actual.inherits(Special.INIT, PyType.OBJECT)) {
            Object init = Objects.requireNonNull(actual.special(Special.INIT));
            checkInitResult(Calls.callSpecial(init, instance, arguments, keywords));
        }
        return instance;
    }

    public static void checkInitResult(Object result) {
        if (result != NONE) {
            throw Errors.typeError("__init__() should return None, not '" + typeName(result) + "'");
        }
    }

    /** Whether calling the class just allocates a {@link PyInstance} before {@code __init__}. */
    public static boolean allocatesPlainly(PyType type) {
        return type.inherits(Special.NEW, PyType.OBJECT)
                && !type.is(TypeFlag.ABSTRACT)
                && type.builtinBase() == PyType.OBJECT;
    }

    /** Refuses a built-in {@code __new__} for a class whose instances need another Java class. */
    static void checkSafe(PyType owner, Object requested) {
        String function = owner.name() + ".__new__";
        if (!(requested instanceof PyType type)) {
            throw Errors.typeError(function + "(X): X is not a type object (" + typeName(requested) + ")");
        }
        if (!type.isSubtypeOf(owner)) {
            throw Errors.typeError(
                    function + "(" + type.name() + "): " + type.name() + " is not a subtype of " + owner.name());
        }
        PyType builtin = type.builtinBase();
        if (builtin != PyType.OBJECT && builtin.inherits(Special.NEW, PyType.OBJECT)) {
            throw Errors.typeError("cannot create '" + type.name() + "' instances");
        }
        if (!builtin.inherits(Special.NEW, owner)) {
            throw Errors.typeError(
                    function + "(" + type.name() + ") is not safe, use " + builtin.name() + ".__new__()");
        }
    }

    private static Object create(PyType type, Object[] arguments, PyStr[] keywords) {
        if (allocatesPlainly(type) && (arguments.length == 0 || !type.inherits(Special.INIT, PyType.OBJECT))) {
            return PyInstance.of(type);
        }
        Object constructor = type.special(Special.NEW);
        if (constructor == null) {
            throw Errors.typeError("cannot create '" + type.name() + "' instances");
        }
        return Calls.callWithFirst(Attributes.bind(constructor, null, type), type, arguments, keywords);
    }
}
