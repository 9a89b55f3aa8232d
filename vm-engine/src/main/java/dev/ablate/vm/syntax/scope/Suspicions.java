package dev.ablate.vm.syntax.scope;

import dev.ablate.vm.syntax.ast.CompareOperator;
import dev.ablate.vm.syntax.ast.Constants;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Imaginary;
import dev.ablate.vm.syntax.ast.Singleton;
import dev.ablate.vm.syntax.ast.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Warns of expressions that are valid but cannot be what was meant. */
final class Suspicions {
    private static final String MISSED_COMMA = "; perhaps you missed a comma?";

    private final Problems problems;

    Suspicions(Problems problems) {
        this.problems = problems;
    }

    void check(Expr.Compare node) {
        Expr left = node.left();
        for (int i = 0; i < node.ops().size(); i++) {
            CompareOperator operator = node.ops().get(i);
            Expr right = node.comparators().get(i);
            if (operator == CompareOperator.IS || operator == CompareOperator.IS_NOT) {
                Expr literal = lacksIdentity(left) ? left : lacksIdentity(right) ? right : null;
                if (literal != null) {
                    problems.warn(
                            node,
                            "\"" + operator.symbol() + "\" with '" + typeOf(literal) + "' literal. Did you mean \""
                                    + (operator == CompareOperator.IS ? "==" : "!=") + "\"?");
                    return;
                }
            }
            left = right;
        }
    }

    void check(Expr.Call node) {
        String type = typeOf(node.func());
        if (type != null && !type.equals("function")) {
            problems.warn(node.func(), "'" + type + "' object is not callable" + MISSED_COMMA);
        }
    }

    void check(Expr.Subscript node) {
        String type = typeOf(node.value());
        if (type == null || type.equals("dict")) {
            return;
        }
        switch (type) {
            case "str", "bytes", "tuple", "list" -> {
                String index = typeOf(node.slice());
                if (index != null && !index.equals("int") && !index.equals("bool")) {
                    problems.warn(
                            node.value(), type + " indices must be integers or slices, not " + index + MISSED_COMMA);
                }
            }
            default -> problems.warn(node.value(), "'" + type + "' object is not subscriptable" + MISSED_COMMA);
        }
    }

    /** Whether the expression is a constant of which there can be several equal copies. */
    private static boolean lacksIdentity(Expr expression) {
        boolean singleton = expression instanceof Expr.Constant constant
                && (constant.value() instanceof Singleton || constant.value() instanceof Boolean);
        return !singleton && isConstant(expression) && typeOf(expression) != null;
    }

    private static boolean isConstant(Expr expression) {
        if (expression instanceof Expr.Tuple tuple) {
            return tuple.elts().stream().allMatch(Suspicions::isConstant);
        }
        return withoutSign(expression) instanceof Expr.Constant;
    }

    private static Expr withoutSign(Expr expression) {
        return expression instanceof Expr.UnaryOp unary
                        && unary.op() != UnaryOperator.NOT
                        && unary.operand() instanceof Expr.Constant constant
                        && (constant.value() instanceof Number || constant.value() instanceof Imaginary)
                ? constant
                : expression;
    }

    /** The name of the expression's type, if the syntax alone gives it. */
    private static @Nullable String typeOf(Expr expression) {
        if (expression instanceof Expr.Name || expression instanceof Expr.Attribute) {
            return null;
        }
        if (withoutSign(expression) instanceof Expr.Constant constant) {
            return Constants.typeName(constant.value());
        }
        return switch (expression.getClass().getSimpleName()) {
            case "Tuple" -> "tuple";
            case "ListExpr", "ListComp" -> "list";
            case "Dict", "DictComp" -> "dict";
            case "SetExpr", "SetComp" -> "set";
            case "GeneratorExp" -> "generator";
            case "Lambda" -> "function";
            case "JoinedStr", "FormattedValue" -> "str";
            default -> null;
        };
    }
}
