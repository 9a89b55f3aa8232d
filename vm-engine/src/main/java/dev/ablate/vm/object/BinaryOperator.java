package dev.ablate.vm.object;

import static dev.ablate.vm.object.Ops.typeName;
import static dev.ablate.vm.object.Ops.typeOf;
import static dev.ablate.vm.object.PySingleton.NOT_IMPLEMENTED;

import org.jspecify.annotations.Nullable;

/** Python's binary operators, on any values. */
public enum BinaryOperator {
    ADD("+", Special.ADD, Special.RADD, Special.IADD),
    SUBTRACT("-", Special.SUB, Special.RSUB, Special.ISUB),
    MULTIPLY("*", Special.MUL, Special.RMUL, Special.IMUL),
    MATRIX_MULTIPLY("@", Special.MATMUL, Special.RMATMUL, Special.IMATMUL),
    TRUE_DIVIDE("/", Special.TRUEDIV, Special.RTRUEDIV, Special.ITRUEDIV),
    FLOOR_DIVIDE("//", Special.FLOORDIV, Special.RFLOORDIV, Special.IFLOORDIV),
    REMAINDER("%", Special.MOD, Special.RMOD, Special.IMOD),
    POWER("**", Special.POW, Special.RPOW, Special.IPOW),
    LSHIFT("<<", Special.LSHIFT, Special.RLSHIFT, Special.ILSHIFT),
    RSHIFT(">>", Special.RSHIFT, Special.RRSHIFT, Special.IRSHIFT),
    AND("&", Special.AND, Special.RAND, Special.IAND),
    OR("|", Special.OR, Special.ROR, Special.IOR),
    XOR("^", Special.XOR, Special.RXOR, Special.IXOR),
    DIVMOD("divmod()", Special.DIVMOD, Special.RDIVMOD, Special.DIVMOD);

    /** Every long of at most this magnitude is exactly a double. */
    private static final long EXACT_IN_DOUBLE = 1L << 53;

    private final String symbol;
    private final Special forward;
    private final Special reflected;
    private final Special inPlace;

    BinaryOperator(String symbol, Special forward, Special reflected, Special inPlace) {
        this.symbol = symbol;
        this.forward = forward;
        this.reflected = reflected;
        this.inPlace = inPlace;
    }

    public Object apply(Object a, Object b) {
        Object result = onNumbers(a, b);
        return result != null ? result : dispatch(a, b, false);
    }

    public Object applyInPlace(Object a, Object b) {
        Object result = onNumbers(a, b);
        return result != null ? result : dispatch(a, b, true);
    }

    /** The everyday cases of longs and doubles; null leaves the rest, errors too, to the types' methods. */
    private @Nullable Object onNumbers(Object a, Object b) {
        if (a instanceof Long x) {
            return b instanceof Long y ? onLongs(x, y) : b instanceof Double y ? onDoubles(x.doubleValue(), y) : null;
        } else if (a instanceof Double x) {
            return b instanceof Double y ? onDoubles(x, y) : b instanceof Long y ? onDoubles(x, y.doubleValue()) : null;
        }
        return null;
    }

    private @Nullable Object onLongs(long a, long b) {
        return switch (this) {
            case ADD -> PyInt.add(a, b);
            case SUBTRACT -> PyInt.subtract(a, b);
            case MULTIPLY -> PyInt.multiply(a, b);
            case TRUE_DIVIDE -> b != 0 && isExactInDouble(a) && isExactInDouble(b) ? (Object) ((double) a / b) : null;
            case FLOOR_DIVIDE -> b > 0 ? (Object) Math.floorDiv(a, b) : null;
            case REMAINDER -> b > 0 ? (Object) Math.floorMod(a, b) : null;
            case LSHIFT -> b >= 0 && b < Long.SIZE && (a << b) >> b == a ? (Object) (a << b) : null;
            case RSHIFT -> b >= 0 ? (Object) (a >> Math.min(b, Long.SIZE - 1)) : null;
            case AND -> (Object) (a & b);
            case OR -> (Object) (a | b);
            case XOR -> (Object) (a ^ b);
            case MATRIX_MULTIPLY, POWER, DIVMOD -> null;
        };
    }

    private @Nullable Object onDoubles(double a, double b) {
        return switch (this) {
            case ADD -> (Object) (a + b);
            case SUBTRACT -> (Object) (a - b);
            case MULTIPLY -> (Object) (a * b);
            case TRUE_DIVIDE -> b != 0 ? (Object) (a / b) : null;
            default -> null;
        };
    }

    private static boolean isExactInDouble(long number) {
        return number >= -EXACT_IN_DOUBLE && number <= EXACT_IN_DOUBLE;
    }

    private Object dispatch(Object a, Object b, boolean augmented) {
        PyType left = typeOf(a);
        PyType right = typeOf(b);
        Object update = augmented ? left.special(inPlace) : null;
        Object first = left.special(forward);
        Object second = left == right ? null : right.special(reflected);
        Object result = attempt(update, a, b);
        if (result == NOT_IMPLEMENTED
                && second != null
                && right.isSubtypeOf(left)
                && !right.inherits(reflected, left)) {
            result = attempt(second, b, a);
            second = isSequenceOperator(second) ? second : null;
        }
        result = result == NOT_IMPLEMENTED ? attempt(first, a, b) : result;
        result = result == NOT_IMPLEMENTED ? attempt(second, b, a) : result;
        if (result != NOT_IMPLEMENTED) {
            return result;
        } else if (update != null && isSequenceOperator(update)) {
            return onSequence(update, a, b);
        } else if (first != null && isSequenceOperator(first)) {
            return onSequence(first, a, b);
        } else if (second != null && isSequenceOperator(second)) {
            return onSequence(second, b, a);
        }
        String spelled = augmented ? symbol + "=" : this == POWER ? "** or pow()" : symbol;
        boolean oldPrint = this == RSHIFT
                && !augmented
                && a instanceof PyBuiltinFunction print
                && print.name().equals("print");
        throw Errors.typeError("unsupported operand type(s) for " + spelled + ": '" + left.name() + "' and '"
                + right.name() + "'" + (oldPrint ? ". Did you mean \"print(<message>, file=<output_stream>)\"?" : ""));
    }

    private Object attempt(@Nullable Object method, Object self, Object other) {
        return method == null || isSequenceOperator(method) ? NOT_IMPLEMENTED : Calls.callSpecial(method, self, other);
    }

    private boolean isSequenceOperator(Object method) {
        return (this == ADD || this == MULTIPLY)
                && method instanceof PyMethodDescriptor builtin
                && builtin.owner.is(TypeFlag.CONCATENATES);
    }

    private Object onSequence(Object method, Object sequence, Object other) {
        if (this == ADD) {
            return Calls.callSpecial(method, sequence, other);
        } else if (!Convert.hasIndex(other)) {
            throw Errors.typeError("can't multiply sequence by non-int of type '" + typeName(other) + "'");
        }
        return Calls.callSpecial(method, sequence, Convert.toIndex(other, Exceptions.OVERFLOW_ERROR));
    }
}
