package dev.ablate.vm.object.protocol;

import static dev.ablate.vm.object.PySingleton.NONE;

import dev.ablate.vm.exec.Vm;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyBytes;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyFloat;
import dev.ablate.vm.object.PyInt;
import dev.ablate.vm.object.PyList;
import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.object.PySet;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.object.Special;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The basic protocols, on any value. */
public final class Ops {
    private static final long OBJECT_IDS = 0x7f00_0000_0000L;
    private static final long INT_IDS = 1L << 60;
    private static final long FLOAT_IDS = 1L << 62;

    private static final int PLAIN_DEPTH = 4;

    private Ops() {}

    public static PyType typeOf(Object value) {
        if (value instanceof PyObject object) {
            return object.type;
        } else if (value instanceof Long) {
            return PyInt.TYPE;
        } else if (value instanceof Double) {
            return PyFloat.TYPE;
        } else if (value instanceof Boolean) {
            return PyInt.BOOL;
        } else if (value instanceof BigInteger) {
            return PyInt.TYPE;
        }
        throw new IllegalStateException(value.getClass().getName() + " is no Python value");
    }

    public static String typeName(Object value) {
        return typeOf(value).name();
    }

    public static Object orNone(@Nullable Object value) {
        return value == null ? NONE : value;
    }

    /** Python's {@code is}. Java keeps one box only up to 127, and CPython one int up to 256. */
    public static boolean is(Object a, Object b) {
        return a == b || (a instanceof Long x && x > 127 && x <= 256 && x.equals(b));
    }

    /**
     * Python's {@code id}. Objects' are consecutive, which spreads them well over a dict. A box has no room for a number, so
     * its value stands in, in a range of its own.
     */
    public static Object id(Object value) {
        if (value instanceof PyObject object) {
            return OBJECT_IDS + object.serialNumber();
        } else if (value instanceof Long number && number > -INT_IDS / 2 && number < INT_IDS / 2) {
            return INT_IDS + number;
        } else if (value instanceof Boolean truth) {
            return truth ? 1L : 2L;
        } else if (value instanceof Double number) {
            // With the sign moved last, the floats from 2**-127 to 2**129 take 61 bits.
            long bits = Long.rotateLeft(Double.doubleToRawLongBits(number), 1);
            long usual = bits - (896L << 53);
            return usual >>> 61 == 0
                    ? (Object) (FLOAT_IDS + usual)
                    : bits >>> 1 == 0 ? (Object) (3 + bits) : wideId(BigInteger.valueOf(bits), 0);
        }
        return wideId(Convert.toBigInteger(value), 2);
    }

    private static Object wideId(BigInteger bits, int tag) {
        return bits.abs()
                .shiftLeft(2)
                .add(BigInteger.valueOf(tag + (bits.signum() < 0 ? 1 : 0)))
                .add(BigInteger.ONE.shiftLeft(Long.SIZE));
    }

    /** The id as a repr shows it. */
    public static String address(Object value) {
        return "0x" + Convert.toBigInteger(id(value)).toString(16);
    }

    public static boolean isTrue(Object value) {
        if (value instanceof Boolean truth) {
            return truth;
        } else if (value == NONE) {
            return false;
        } else if (value instanceof Long number) {
            return number != 0;
        } else if (value instanceof PyStr text && text.type == PyStr.TYPE) {
            return text.length() != 0;
        } else if (value instanceof PyList list && list.type == PyList.TYPE) {
            return list.size != 0;
        }
        return isTrueByType(value);
    }

    private static boolean isTrueByType(Object value) {
        if (value instanceof PyTuple tuple && tuple.type == PyTuple.TYPE) {
            return tuple.items.length != 0;
        } else if (value instanceof PyDict dict && dict.type == PyDict.TYPE) {
            return dict.size() != 0;
        } else if (value instanceof Double number) {
            return number != 0;
        }
        PyType type = typeOf(value);
        Object method = type.special(Special.BOOL);
        if (method == null) {
            return type.special(Special.LEN) == null || length(value) != 0;
        }
        Object result = Calls.callSpecial(method, value);
        if (result instanceof Boolean truth) {
            return truth;
        }
        throw Errors.typeError("__bool__ should return bool, returned " + typeName(result));
    }

    public static long length(Object value) {
        if (value instanceof PyList list && list.type == PyList.TYPE) {
            return list.size;
        } else if (value instanceof PyStr text && text.type == PyStr.TYPE) {
            return text.length();
        } else if (value instanceof PyTuple tuple && tuple.type == PyTuple.TYPE) {
            return tuple.items.length;
        } else if (value instanceof PyDict dict && dict.type == PyDict.TYPE) {
            return dict.size();
        } else if (value instanceof PySet set && set.type == PySet.TYPE) {
            return set.size();
        } else if (value instanceof PyBytes data && data.type == PyBytes.TYPE) {
            return data.bytes.length;
        }
        Object method = typeOf(value).special(Special.LEN);
        if (method == null) {
            throw Errors.typeError("object of type '" + typeName(value) + "' has no len()");
        }
        Object result = Convert.index(Calls.callSpecial(method, value));
        if (Convert.toClampedLong(result) < 0) {
            throw Errors.valueError("__len__() should return >= 0");
        }
        return Convert.toIndex(result, Exceptions.OVERFLOW_ERROR);
    }

    public static long hash(Object value) {
        if (value instanceof PyStr text && text.type == PyStr.TYPE) {
            return text.hashCode();
        } else if (value instanceof Long number) {
            return PyInt.hash(number.longValue());
        }
        return hashByType(value);
    }

    private static long hashByType(Object value) {
        if (value instanceof PyTuple tuple && tuple.type.keysAsTuple()) {
            return tuple.hash();
        } else if (value instanceof Boolean truth) {
            return truth ? 1 : 0;
        } else if (value instanceof PyBytes data && data.type == PyBytes.TYPE) {
            return data.hash();
        } else if (value instanceof PyObject object && object.type.hashesByIdentity()) {
            return object.serialNumber();
        }
        Object method = typeOf(value).special(Special.HASH);
        if (method == null || method == NONE) {
            throw Errors.typeError("unhashable type: '" + typeName(value) + "'");
        }
        Object result = PyInt.unwrap(Calls.callSpecial(method, value));
        if (result instanceof Long number) {
            return number == -1 ? -2 : number;
        } else if (result instanceof BigInteger big) {
            return PyInt.hash(big);
        }
        throw Errors.typeError("__hash__ method should return an integer");
    }

    /** Identity or equality, as containers compare their items. */
    public static boolean equal(Object a, Object b) {
        if (a == b) {
            return true;
        } else if (a instanceof Long x && b instanceof Long y) {
            return x.longValue() == y.longValue();
        } else if (a instanceof PyStr x && b instanceof PyStr y && x.type == PyStr.TYPE && y.type == PyStr.TYPE) {
            return x.equals(y);
        }
        return equalByType(a, b);
    }

    private static boolean equalByType(Object a, Object b) {
        Boolean plainly = equalPlainly(a, b, PLAIN_DEPTH);
        return plainly != null ? plainly : Comparison.EQ.test(a, b);
    }

    /** Nested tuples of ints and strs are the usual compound keys. Null for all else, which may run Python code. */
    private static @Nullable Boolean equalPlainly(Object a, Object b, int depth) {
        if (a instanceof Long x && b instanceof Long y) {
            return x.longValue() == y.longValue();
        } else if (a instanceof PyStr x && b instanceof PyStr y && x.type == PyStr.TYPE && y.type == PyStr.TYPE) {
            return x.equals(y);
        } else if (depth > 0
                && a instanceof PyTuple x
                && b instanceof PyTuple y
                && x.type.keysAsTuple()
                && y.type.keysAsTuple()) {
            for (int i = 0; i < x.items.length && i < y.items.length; i++) {
                Boolean equal =
                        x.items[i] == y.items[i] ? Boolean.TRUE : equalPlainly(x.items[i], y.items[i], depth - 1);
                if (equal == null || !equal) {
                    return equal;
                }
            }
            return x.items.length == y.items.length;
        }
        return null;
    }

    public static PyStr repr(Object value) {
        return text(value, Special.REPR, " while getting the repr of an object");
    }

    public static PyStr str(Object value) {
        if (value instanceof Long number) {
            return PyStr.ofNarrow(Long.toString(number));
        }
        return value instanceof PyStr text && text.type == PyStr.TYPE
                ? text
                : text(value, Special.STR, " while getting the str of an object");
    }

    public static PyStr format(Object value, PyStr specification) {
        if (specification.length() == 0 && (value instanceof Long || typeOf(value) == PyStr.TYPE)) {
            return str(value);
        }
        Object method = typeOf(value).special(Special.FORMAT);
        if (method == null) {
            throw Errors.typeError("Type " + typeName(value) + " doesn't define __format__");
        }
        Object result = Calls.callSpecial(method, value, specification);
        if (result instanceof PyStr text) {
            return text;
        }
        throw Errors.typeError("__format__ must return a str, not " + typeName(result));
    }

    private static PyStr text(Object value, Special special, String activity) {
        Vm vm = Vm.current();
        vm.enterNative(activity);
        try {
            Object result =
                    Calls.callSpecial(Objects.requireNonNull(typeOf(value).special(special)), value);
            if (result instanceof PyStr text) {
                return text;
            }
            throw Errors.typeError(special.dunder + " returned non-string (type " + typeName(result) + ")");
        } finally {
            vm.leaveNative();
        }
    }
}
