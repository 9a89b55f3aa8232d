package dev.ablate.vm.modules.ast;

import static dev.ablate.vm.object.Ops.typeOf;
import static dev.ablate.vm.object.PySingleton.ELLIPSIS;
import static dev.ablate.vm.object.PySingleton.NONE;

import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Iteration;
import dev.ablate.vm.object.PyBytes;
import dev.ablate.vm.object.PyComplex;
import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.object.PySet;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.runtime.Vm;
import dev.ablate.vm.syntax.ast.Bytes;
import dev.ablate.vm.syntax.ast.Imaginary;
import dev.ablate.vm.syntax.ast.Singleton;
import dev.ablate.vm.syntax.ast.Text;

/** Converts the values of constants between the syntax tree and the VM. */
final class Literals {
    private Literals() {}

    static Object toPython(Object value) {
        if (value instanceof Text text) {
            if (text.isBmp()) {
                return PyStr.ofNarrow(text.toString());
            }
            int[] codePoints = text.toCodePoints();
            return PyStr.ofCodePoints(codePoints, 0, codePoints.length);
        }
        if (value instanceof Bytes bytes) {
            return new PyBytes(bytes.value());
        }
        if (value instanceof Imaginary imaginary) {
            return new PyComplex(0, imaginary.value());
        }
        return value == Singleton.NONE ? NONE : value == Singleton.ELLIPSIS ? ELLIPSIS : value;
    }

    /** A constant that no literal spells, such as a tuple, stays a value of the VM. */
    static Object fromPython(Object value) {
        requireConstant(value);
        if (value instanceof PyStr text) {
            return Text.of(text.codePoints(), text.length());
        }
        if (value instanceof PyBytes bytes) {
            return new Bytes(bytes.bytes);
        }
        if (value instanceof PyComplex complex && Double.compare(complex.real, 0) == 0) {
            return new Imaginary(complex.imag);
        }
        return value == NONE ? Singleton.NONE : value == ELLIPSIS ? Singleton.ELLIPSIS : value;
    }

    private static void requireConstant(Object value) {
        PyType type = typeOf(value);
        if (type == PyTuple.TYPE || type == PySet.FROZEN) {
            Vm vm = Vm.current();
            vm.enterNative(" during compilation");
            try {
                for (Object item : Iteration.toArray(value)) {
                    requireConstant(item);
                }
            } finally {
                vm.leaveNative();
            }
        } else if (value instanceof PyObject
                && value != NONE
                && value != ELLIPSIS
                && type != PyStr.TYPE
                && type != PyBytes.TYPE
                && type != PyComplex.TYPE) {
            throw Errors.typeError("got an invalid type in Constant: " + type.shortName());
        }
    }
}
