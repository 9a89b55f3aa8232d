package dev.ablate.vm.site;

import static dev.ablate.vm.object.Ops.typeOf;

import dev.ablate.vm.object.Convert;
import dev.ablate.vm.object.PyInt;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.runtime.Frame;
import dev.ablate.vm.variant.Switch;
import java.math.BigInteger;

/** The forms of BINARY_OP. */
final class BinaryOpForms {
    private BinaryOpForms() {}

    private abstract static class OnInts extends BinaryOp {
        OnInts(BinaryOp previous, Switch form) {
            super(previous, form);
        }

        abstract BigInteger onBig(BigInteger a, BigInteger b);

        @Override
        final boolean accepts(Object a, Object b) {
            return typeOf(a) == PyInt.TYPE && typeOf(b) == PyInt.TYPE;
        }

        final Object beyondLongs(Frame frame, Object a, Object b) {
            if (!accepts(a, b)) {
                return general(frame, a, b);
            }
            hit();
            frame.position = position;
            return PyInt.of(onBig(Convert.toBigInteger(a), Convert.toBigInteger(b)));
        }
    }

    static final class AddInt extends OnInts {
        AddInt(BinaryOp previous) {
            super(previous, Switch.BINARY_OP_ADD_INT);
        }

        @Override
        BigInteger onBig(BigInteger a, BigInteger b) {
            return a.add(b);
        }

        @Override
        public Object evaluate(Frame frame) {
            Object a = left.value(frame);
            Object b = right.value(frame);
            if (!(a instanceof Long x && b instanceof Long y)) {
                return beyondLongs(frame, a, b);
            }
            hit();
            return PyInt.add(x, y);
        }
    }

    static final class SubtractInt extends OnInts {
        SubtractInt(BinaryOp previous) {
            super(previous, Switch.BINARY_OP_SUBTRACT_INT);
        }

        @Override
        BigInteger onBig(BigInteger a, BigInteger b) {
            return a.subtract(b);
        }

        @Override
        public Object evaluate(Frame frame) {
            Object a = left.value(frame);
            Object b = right.value(frame);
            if (!(a instanceof Long x && b instanceof Long y)) {
                return beyondLongs(frame, a, b);
            }
            hit();
            return PyInt.subtract(x, y);
        }
    }

    static final class MultiplyInt extends OnInts {
        MultiplyInt(BinaryOp previous) {
            super(previous, Switch.BINARY_OP_MULTIPLY_INT);
        }

        @Override
        BigInteger onBig(BigInteger a, BigInteger b) {
            return a.multiply(b);
        }

        @Override
        public Object evaluate(Frame frame) {
            Object a = left.value(frame);
            Object b = right.value(frame);
            if (!(a instanceof Long x && b instanceof Long y)) {
                return beyondLongs(frame, a, b);
            }
            hit();
            return PyInt.multiply(x, y);
        }
    }

    private abstract static class OnFloats extends BinaryOp {
        OnFloats(BinaryOp previous, Switch form) {
            super(previous, form);
        }

        @Override
        final boolean accepts(Object a, Object b) {
            return a instanceof Double && b instanceof Double;
        }
    }

    static final class AddFloat extends OnFloats {
        AddFloat(BinaryOp previous) {
            super(previous, Switch.BINARY_OP_ADD_FLOAT);
        }

        @Override
        public Object evaluate(Frame frame) {
            Object a = left.value(frame);
            Object b = right.value(frame);
            if (!accepts(a, b)) {
                return general(frame, a, b);
            }
            hit();
            return (Double) a + (Double) b;
        }
    }

    static final class SubtractFloat extends OnFloats {
        SubtractFloat(BinaryOp previous) {
            super(previous, Switch.BINARY_OP_SUBTRACT_FLOAT);
        }

        @Override
        public Object evaluate(Frame frame) {
            Object a = left.value(frame);
            Object b = right.value(frame);
            if (!accepts(a, b)) {
                return general(frame, a, b);
            }
            hit();
            return (Double) a - (Double) b;
        }
    }

    static final class MultiplyFloat extends OnFloats {
        MultiplyFloat(BinaryOp previous) {
            super(previous, Switch.BINARY_OP_MULTIPLY_FLOAT);
        }

        @Override
        public Object evaluate(Frame frame) {
            Object a = left.value(frame);
            Object b = right.value(frame);
            if (!accepts(a, b)) {
                return general(frame, a, b);
            }
            hit();
            return (Double) a * (Double) b;
        }
    }

    /** Also the in-place form, which CPython needs to own the str. Here every concatenation can append in place. */
    static final class AddUnicode extends BinaryOp {
        AddUnicode(BinaryOp previous, Switch form) {
            super(previous, form);
        }

        @Override
        boolean accepts(Object a, Object b) {
            return isExactStr(a) && isExactStr(b);
        }

        @Override
        public Object evaluate(Frame frame) {
            Object a = left.value(frame);
            Object b = right.value(frame);
            if (!accepts(a, b)) {
                return general(frame, a, b);
            }
            hit();
            frame.position = position;
            return ((PyStr) a).concat((PyStr) b);
        }
    }
}
