package dev.ablate.vm.types.container;

import static dev.ablate.vm.object.PySingleton.NOT_IMPLEMENTED;
import static dev.ablate.vm.object.protocol.Ops.typeOf;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Convention;
import dev.ablate.bindings.Def;
import dev.ablate.vm.exec.Vm;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyIterator;
import dev.ablate.vm.object.PySet;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.object.StrBuilder;
import dev.ablate.vm.object.protocol.Attributes;
import dev.ablate.vm.object.protocol.Calls;
import dev.ablate.vm.object.protocol.Items;
import dev.ablate.vm.object.protocol.Iteration;
import dev.ablate.vm.object.protocol.Ops;
import dev.ablate.vm.types.typing.PyGenericAlias;
import org.jspecify.annotations.Nullable;

/** The methods of dict. */
@Builtins
public final class DictMethods {
    private static final PyStr KEYS = PyStr.intern("keys");

    private DictMethods() {}

    @Def("__new__(*args, **kwargs)")
    static PyDict create(PyType type, Object[] arguments, PyStr[] keywords) {
        return new PyDict(type);
    }

    @Def("__init__(*args, **kwargs)")
    public static void init(PyDict self, Object[] arguments, PyStr[] keywords) {
        fill("dict", self, arguments, keywords);
    }

    @Def(value = "update(*args, **kwargs)", convention = Convention.VARARGS_KEYWORDS)
    static void update(PyDict self, Object[] arguments, PyStr[] keywords) {
        fill("update", self, arguments, keywords);
    }

    @Def(value = "fromkeys(iterable, value=None, /)", kind = Def.Kind.CLASS)
    public static Object fromKeys(PyType type, Object iterable, Object value) {
        Object result = Calls.call(type);
        PyDict exact = result instanceof PyDict dict && dict.type == PyDict.TYPE ? dict : null;
        if (exact != null && iterable instanceof PyDict source && source.type == PyDict.TYPE) {
            for (int i = source.nextEntry(0); i >= 0; i = source.nextEntry(i + 1)) {
                exact.put(source.keyAt(i), source.hashAt(i), value);
            }
        } else if (exact != null && iterable instanceof PySet source && !source.type.isHeap()) {
            for (int i = source.nextEntry(0); i >= 0; i = source.nextEntry(i + 1)) {
                exact.put(source.keyAt(i), source.hashAt(i), value);
            }
        } else {
            PyIterator keys = Iteration.iterate(iterable);
            for (Object key = keys.next(); key != null; key = keys.next()) {
                Items.set(result, key, value);
            }
        }
        return result;
    }

    @Def("__len__()")
    static int length(PyDict self) {
        return self.size();
    }

    @Def(value = "__contains__(key, /)", kind = Def.Kind.COEXIST)
    static boolean contains(PyDict self, Object key) {
        return self.contains(key);
    }

    @Def(value = "__getitem__(key, /)", kind = Def.Kind.COEXIST)
    static Object getItem(PyDict self, Object key) {
        return Items.getOrMissing(self, key);
    }

    @Def("__setitem__(key, value, /)")
    static void setItem(PyDict self, Object key, Object value) {
        self.put(key, value);
    }

    @Def("__delitem__(key, /)")
    static void deleteItem(PyDict self, Object key) {
        if (self.remove(key) == null) {
            throw Errors.keyError(key);
        }
    }

    @Def("get(key, default=None, /)")
    static Object get(PyDict self, Object key, Object fallback) {
        Object value = self.get(key);
        return value == null ? fallback : value;
    }

    @Def("setdefault(key, default=None, /)")
    static Object setDefault(PyDict self, Object key, Object fallback) {
        return self.putIfAbsent(key, fallback);
    }

    @Def("pop(key, default=?, /)")
    public static Object pop(PyDict self, Object key, @Nullable Object fallback) {
        Object value = self.size() == 0 ? null : self.remove(key);
        if (value != null) {
            return value;
        } else if (fallback == null) {
            throw Errors.keyError(key);
        }
        return fallback;
    }

    @Def("popitem()")
    static PyTuple popItem(PyDict self) {
        if (self.size() == 0) {
            throw Errors.keyError(PyStr.of("popitem(): dictionary is empty"));
        }
        return self.removeLast();
    }

    @Def("clear()")
    static void clear(PyDict self) {
        self.clear();
    }

    @Def("copy()")
    static PyDict copy(PyDict self) {
        PyDict copy = new PyDict();
        if (self.size() > 0) {
            Items.merge(copy, self);
        }
        return copy;
    }

    @Def("keys()")
    static Object keys(PyDict self) {
        return new DictView(DictView.KEYS, self, DictPart.KEYS);
    }

    @Def("values()")
    static Object values(PyDict self) {
        return new DictView(DictView.VALUES, self, DictPart.VALUES);
    }

    @Def("items()")
    static Object items(PyDict self) {
        return new DictView(DictView.ITEMS, self, DictPart.ITEMS);
    }

    @Def("__iter__()")
    static Object iter(PyDict self) {
        return new DictIterator(self, DictPart.KEYS, false);
    }

    @Def("__reversed__()")
    static Object reversed(PyDict self) {
        return new DictIterator(self, DictPart.KEYS, true);
    }

    @Def("__or__(value, /)")
    static Object or(PyDict self, Object other) {
        return other instanceof PyDict ? orInPlace(copy(self), other) : NOT_IMPLEMENTED;
    }

    @Def("__ror__(value, /)")
    static Object orReflected(PyDict self, Object other) {
        return other instanceof PyDict left ? or(left, self) : NOT_IMPLEMENTED;
    }

    /** Takes a mapping, or an iterable of pairs. */
    @Def("__ior__(value, /)")
    public static PyDict orInPlace(PyDict self, Object source) {
        if (typeOf(source) == PyDict.TYPE || Attributes.lookup(source, KEYS) != null) {
            Items.merge(self, source);
            return self;
        }
        PyIterator pairs = Iteration.iterate(source);
        long index = 0;
        for (Object pair = pairs.next(); pair != null; pair = pairs.next(), index++) {
            if (!Iteration.isIterable(pair)) {
                throw Errors.typeError(
                        "cannot convert dictionary update sequence element #" + index + " to a sequence");
            }
            Object[] parts = PyTuple.fromIterable(pair).items;
            if (parts.length != 2) {
                throw Errors.valueError("dictionary update sequence element #" + index + " has length " + parts.length
                        + "; 2 is required");
            }
            self.put(parts[0], parts[1]);
        }
        return self;
    }

    @Def("__sizeof__()")
    static long sizeInBytes(PyDict self) {
        return 48 + 30L * self.capacity();
    }

    @Def("__repr__()")
    public static PyStr repr(PyDict self) {
        Vm vm = Vm.current();
        if (!vm.enterRepr(self)) {
            return PyStr.of("{...}");
        }
        try {
            StrBuilder text = new StrBuilder().append('{');
            for (int i = self.nextEntry(0); i >= 0; i = self.nextEntry(i + 1)) {
                Object value = self.valueAt(i);
                text.append(text.length() == 1 ? "" : ", ").append(Ops.repr(self.keyAt(i)));
                text.append(": ").append(Ops.repr(value));
            }
            return text.append('}').build();
        } finally {
            vm.leaveRepr();
        }
    }

    @Def(value = "__class_getitem__(item, /)", kind = Def.Kind.CLASS)
    static Object classGetItem(PyType type, Object item) {
        return PyGenericAlias.of(type, item);
    }

    private static void fill(String function, PyDict self, Object[] arguments, PyStr[] keywords) {
        int given = arguments.length - keywords.length;
        Arity.check(function, given, 0, 1);
        if (given == 1) {
            orInPlace(self, arguments[0]);
        }
        for (int i = 0; i < keywords.length; i++) {
            self.put(keywords[i], arguments[given + i]);
        }
    }
}
