package dev.ablate.vm.site;

import static dev.ablate.vm.object.Ops.typeOf;

import dev.ablate.vm.node.Expression;
import dev.ablate.vm.node.Statement;
import dev.ablate.vm.object.BinaryOperator;
import dev.ablate.vm.object.PyFloat;
import dev.ablate.vm.object.PyInt;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.runtime.Frame;
import dev.ablate.vm.variant.Switch;
import org.jspecify.annotations.Nullable;

/** A binary operator, augmented or not. */
public class BinaryOp extends PairSite {
    private final BinaryOperator operator;
    private final boolean augmented;

    public BinaryOp(Site site, BinaryOperator operator, boolean augmented, Expression left, Expression right) {
        super(site, left, right);
        this.operator = operator;
        this.augmented = augmented;
    }

    BinaryOp(BinaryOp previous, @Nullable Switch form) {
        super(previous, form);
        this.operator = previous.operator;
        this.augmented = previous.augmented;
    }

    @Override
    final SiteNode generic() {
        return new BinaryOp(this, null);
    }

    @Override
    public Object evaluate(Frame frame) {
        return general(frame, left.value(frame), right.value(frame));
    }

    final Object general(Frame frame, Object a, Object b) {
        adapt(frame, a, b);
        return augmented ? operator.applyInPlace(a, b) : operator.apply(a, b);
    }

    @Override
    final Decision specialize(Frame frame, Object a, Object b) {
        PyType type = typeOf(a);
        if (type != typeOf(b)) {
            return refusal(null);
        } else if (type == PyStr.TYPE && operator == BinaryOperator.ADD) {
            Statement statement = statement();
            boolean inPlace = statement != null
                    && statement.kind == Statement.ASSIGN
                    && frame.locals[statement.slot] == a
                    && isOn(Switch.BINARY_OP_INPLACE_ADD_UNICODE);
            return new BinaryOpForms.AddUnicode(
                    this, inPlace ? Switch.BINARY_OP_INPLACE_ADD_UNICODE : Switch.BINARY_OP_ADD_UNICODE);
        } else if (type != PyInt.TYPE && type != PyFloat.TYPE) {
            return refusal(type);
        }
        boolean ints = type == PyInt.TYPE;
        return switch (operator) {
            case ADD -> ints ? new BinaryOpForms.AddInt(this) : new BinaryOpForms.AddFloat(this);
            case SUBTRACT -> ints ? new BinaryOpForms.SubtractInt(this) : new BinaryOpForms.SubtractFloat(this);
            case MULTIPLY -> ints ? new BinaryOpForms.MultiplyInt(this) : new BinaryOpForms.MultiplyFloat(this);
            default -> refusal(type);
        };
    }

    /** The type is that of both operands, or null if they differ. */
    private FailureKind refusal(@Nullable PyType type) {
        boolean same = type != null;
        return switch (operator) {
            case ADD -> same ? FailureKind.BINARY_OP_ADD_OTHER : FailureKind.BINARY_OP_ADD_DIFFERENT_TYPES;
            case SUBTRACT ->
                same ? FailureKind.BINARY_OP_SUBTRACT_OTHER : FailureKind.BINARY_OP_SUBTRACT_DIFFERENT_TYPES;
            case MULTIPLY ->
                same ? FailureKind.BINARY_OP_MULTIPLY_OTHER : FailureKind.BINARY_OP_MULTIPLY_DIFFERENT_TYPES;
            case AND ->
                type == PyInt.TYPE
                        ? FailureKind.BINARY_OP_AND_INT
                        : same ? FailureKind.BINARY_OP_AND_OTHER : FailureKind.BINARY_OP_AND_DIFFERENT_TYPES;
            case TRUE_DIVIDE ->
                type == PyFloat.TYPE
                        ? FailureKind.BINARY_OP_TRUE_DIVIDE_FLOAT
                        : same
                                ? FailureKind.BINARY_OP_TRUE_DIVIDE_OTHER
                                : FailureKind.BINARY_OP_TRUE_DIVIDE_DIFFERENT_TYPES;
            case FLOOR_DIVIDE -> FailureKind.BINARY_OP_FLOOR_DIVIDE;
            case LSHIFT -> FailureKind.BINARY_OP_LSHIFT;
            case MATRIX_MULTIPLY -> FailureKind.BINARY_OP_MATRIX_MULTIPLY;
            case OR -> FailureKind.BINARY_OP_OR;
            case POWER -> FailureKind.BINARY_OP_POWER;
            case REMAINDER -> FailureKind.BINARY_OP_REMAINDER;
            case RSHIFT -> FailureKind.BINARY_OP_RSHIFT;
            case XOR -> FailureKind.BINARY_OP_XOR;
            case DIVMOD -> FailureKind.OTHER;
        };
    }
}
