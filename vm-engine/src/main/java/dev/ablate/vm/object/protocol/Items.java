package dev.ablate.vm.object.protocol;

import static dev.ablate.vm.object.PySingleton.NONE;
import static dev.ablate.vm.object.protocol.Ops.typeName;
import static dev.ablate.vm.object.protocol.Ops.typeOf;

import dev.ablate.vm.exec.Vm;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyBytes;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyError;
import dev.ablate.vm.object.PyIterator;
import dev.ablate.vm.object.PyList;
import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.object.PySet;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.object.Special;
import org.jspecify.annotations.Nullable;

/** Subscripts and membership, on any value. */
public final class Items {
    private static final PyStr CLASS_GETITEM = PyStr.intern("__class_getitem__");

    private Items() {}

    /** As CPython judges it: anything but a dict that takes a subscript. */
    public static boolean isSequence(Object value) {
        return !(value instanceof PyDict) && typeOf(value).special(Special.GETITEM) != null;
    }

    public static Object get(Object container, Object key) {
        if (container instanceof PyDict dict && dict.type == PyDict.TYPE) {
            Object value = dict.get(key);
            if (value == null) {
                throw Errors.keyError(key);
            }
            return value;
        } else if (key instanceof Long index) {
            int at;
            if (container instanceof PyList list
                    && list.type == PyList.TYPE
                    && (at = position(index, list.size)) >= 0) {
                return list.items[at];
            } else if (container instanceof PyTuple tuple
                    && tuple.type == PyTuple.TYPE
                    && (at = position(index, tuple.items.length)) >= 0) {
                return tuple.items[at];
            } else if (container instanceof PyStr text
                    && text.type == PyStr.TYPE
                    && (at = position(index, text.length())) >= 0) {
                return PyStr.ofCodePoint(text.at(at));
            } else if (container instanceof PyBytes data
                    && data.type == PyBytes.TYPE
                    && (at = position(index, data.bytes.length)) >= 0) {
                return data.bytes[at] & 0xFFL;
            }
        }
        return getByType(container, key);
    }

    /** Negative if the index is out of range. */
    private static int position(long index, int length) {
        return index >= length || index < -length ? -1 : (int) (index < 0 ? index + length : index);
    }

    /** {@code dict.__getitem__}, which asks a subclass's {@code __missing__}. */
    public static Object getOrMissing(PyDict dict, Object key) {
        Object value = dict.get(key);
        if (value != null) {
            return value;
        }
        Object missing = dict.type.special(Special.MISSING);
        if (missing == null) {
            throw Errors.keyError(key);
        }
        return Calls.callSpecial(missing, dict, key);
    }

    private static Object getByType(Object container, Object key) {
        Object method = typeOf(container).special(Special.GETITEM);
        if (container instanceof PyDict dict && method == PyDict.TYPE.special(Special.GETITEM)) {
            return getOrMissing(dict, key);
        } else if (method != null) {
            return Calls.callSpecial(method, container, key);
        } else if (!(container instanceof PyType type)) {
            throw Errors.typeError("'" + typeName(container) + "' object is not subscriptable");
        } else if (type == PyType.TYPE) {
            return Vm.current().services.genericAlias(type, key);
        } else {
            Object hook = Attributes.lookup(type, CLASS_GETITEM);
            if (hook == null || hook == NONE) {
                throw Errors.typeError("type '" + type.name() + "' is not subscriptable");
            }
            return Calls.call(hook, key);
        }
    }

    /** A mapping's value; null in place of a KeyError. */
    public static @Nullable Object lookup(Object mapping, Object key) {
        if (mapping instanceof PyDict dict && dict.type == PyDict.TYPE) {
            return dict.get(key);
        }
        try {
            return get(mapping, key);
        } catch (PyError e) {
            e.rethrowUnless(Exceptions.KEY_ERROR);
            return null;
        }
    }

    public static void set(Object container, Object key, Object value) {
        int at;
        if (container instanceof PyDict dict && dict.type == PyDict.TYPE) {
            dict.put(key, value);
        } else if (container instanceof PyList list
                && list.type == PyList.TYPE
                && key instanceof Long index
                && (at = position(index, list.size)) >= 0) {
            list.items[at] = value;
        } else {
            setByType(container, key, value);
        }
    }

    private static void setByType(Object container, Object key, Object value) {
        Object method = typeOf(container).special(Special.SETITEM);
        if (container instanceof PyDict dict && method == PyDict.TYPE.special(Special.SETITEM)) {
            dict.put(key, value);
            return;
        } else if (method == null) {
            throw Errors.typeError("'" + typeName(container) + "' object does not support item assignment");
        }
        Calls.callSpecial(method, container, key, value);
    }

    public static void delete(Object container, Object key) {
        Object method = typeOf(container).special(Special.DELITEM);
        if (method == null) {
            String verb = isSequence(container) && Convert.hasIndex(key) ? "doesn't" : "does not";
            throw Errors.typeError("'" + typeName(container) + "' object " + verb + " support item deletion");
        }
        Calls.callSpecial(method, container, key);
    }

    public static boolean contains(Object container, Object item) {
        if (container instanceof PyDict dict && dict.type == PyDict.TYPE) {
            return dict.contains(item);
        } else if (container instanceof PySet set && !set.type.isHeap()) {
            return set.contains(item);
        } else if (container instanceof PyTuple tuple && tuple.type == PyTuple.TYPE) {
            for (Object candidate : tuple.items) {
                if (Ops.equal(candidate, item)) {
                    return true;
                }
            }
            return false;
        }
        return containsByType(container, item);
    }

    private static boolean containsByType(Object container, Object item) {
        Object method = typeOf(container).special(Special.CONTAINS);
        if (method == NONE) {
            throw Errors.typeError("'" + typeName(container) + "' object is not a container");
        } else if (method != null) {
            return Ops.isTrue(Calls.callSpecial(method, container, item));
        } else if (!Iteration.isIterable(container)) {
            throw Errors.typeError("argument of type '" + typeName(container) + "' is not iterable");
        }
        PyIterator iterator = Iteration.iterate(container);
        for (Object next = iterator.next(); next != null; next = iterator.next()) {
            if (Ops.equal(next, item)) {
                return true;
            }
        }
        return false;
    }

    /** Copies a mapping's items into a dict, as {@code {**mapping}} and {@code dict.update} do. */
    public static void merge(PyDict target, Object mapping) {
        if (mapping instanceof PyDict dict && dict.type.inherits(Special.ITER, PyDict.TYPE)) {
            target.putAll(dict);
            return;
        }
        for (Object key : Iteration.toArray(Calls.callMethod(mapping, "keys"))) {
            target.put(key, get(mapping, key));
        }
    }

    /** The array behind a list or tuple. */
    public static Object[] items(PyObject sequence) {
        return sequence instanceof PyTuple tuple ? tuple.items : ((PyList) sequence).items;
    }

    public static int size(PyObject sequence) {
        return sequence instanceof PyTuple tuple ? tuple.items.length : ((PyList) sequence).size;
    }
}
