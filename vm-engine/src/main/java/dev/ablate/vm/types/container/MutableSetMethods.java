package dev.ablate.vm.types.container;

import static dev.ablate.vm.object.PySingleton.NOT_IMPLEMENTED;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Convention;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PySet;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyType;

/** The methods that set has and frozenset lacks. */
@Builtins
public final class MutableSetMethods {
    private MutableSetMethods() {}

    @Def("__new__(*args, **kwargs)")
    static PySet create(PyType type, Object[] arguments, PyStr[] keywords) {
        return new PySet(type);
    }

    @Def("__init__(iterable=(), /)")
    static void init(PySet self, Object iterable) {
        if (self.size() > 0) {
            self.clear();
        }
        self.update(iterable);
    }

    @Def("add(element, /)")
    static void add(PySet self, Object key) {
        self.add(key);
    }

    @Def("discard(element, /)")
    static void discard(PySet self, Object key) {
        self.discard(key);
    }

    @Def("remove(element, /)")
    static void remove(PySet self, Object key) {
        if (!self.discard(key)) {
            throw Errors.keyError(key);
        }
    }

    @Def("pop()")
    static Object pop(PySet self) {
        Object key = self.pop();
        if (key == null) {
            throw Errors.keyError(PyStr.of("pop from an empty set"));
        }
        return key;
    }

    @Def("clear()")
    static void clear(PySet self) {
        self.clear();
    }

    @Def(value = "update(*others)", convention = Convention.VARARGS)
    static void update(PySet self, Object[] others) {
        for (Object other : others) {
            self.update(other);
        }
    }

    @Def(value = "intersection_update(*others)", convention = Convention.VARARGS)
    static void intersectionUpdate(PySet self, Object[] others) {
        self.takeOver(SetMethods.intersection(self, others));
    }

    @Def(value = "difference_update(*others)", convention = Convention.VARARGS)
    static void differenceUpdate(PySet self, Object[] others) {
        for (Object other : others) {
            SetAlgebra.removeAll(self, other);
        }
    }

    @Def("symmetric_difference_update(other, /)")
    static void symmetricDifferenceUpdate(PySet self, Object other) {
        SetAlgebra.toggleAll(self, other);
    }

    @Def("__ior__(value, /)")
    static Object orInPlace(PySet self, Object other) {
        if (!(other instanceof PySet)) {
            return NOT_IMPLEMENTED;
        }
        self.update(other);
        return self;
    }

    @Def("__iand__(value, /)")
    static Object andInPlace(PySet self, Object other) {
        if (!(other instanceof PySet)) {
            return NOT_IMPLEMENTED;
        }
        self.takeOver(SetAlgebra.intersection(self, other));
        return self;
    }

    @Def("__isub__(value, /)")
    static Object subtractInPlace(PySet self, Object other) {
        if (!(other instanceof PySet)) {
            return NOT_IMPLEMENTED;
        }
        SetAlgebra.removeAll(self, other);
        return self;
    }

    @Def("__ixor__(value, /)")
    static Object xorInPlace(PySet self, Object other) {
        if (!(other instanceof PySet)) {
            return NOT_IMPLEMENTED;
        }
        SetAlgebra.toggleAll(self, other);
        return self;
    }
}
