package dev.ablate.vm.modules.ast;

import static dev.ablate.vm.modules.ast.Validator.require;

import dev.ablate.vm.object.PySet;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.syntax.ast.Constants;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Imaginary;
import dev.ablate.vm.syntax.ast.Operator;
import dev.ablate.vm.syntax.ast.Pattern;
import dev.ablate.vm.syntax.ast.Singleton;
import dev.ablate.vm.syntax.ast.UnaryOperator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules for patterns that the grammar enforces on source. */
final class PatternValidator implements Pattern.Visitor {
    private static final PatternValidator INSTANCE = new PatternValidator();

    private PatternValidator() {}

    static void validate(Pattern pattern) {
        require(!(pattern instanceof Pattern.MatchStar), "can't use MatchStar here");
        pattern.accept(INSTANCE);
    }

    private static void validateAll(List<? extends @Nullable Pattern> patterns, boolean allowsStar) {
        for (Pattern pattern : patterns) {
            if (allowsStar && pattern instanceof Pattern.MatchStar star) {
                star.accept(INSTANCE);
            } else if (pattern != null) {
                validate(pattern);
            }
        }
    }

    @Override
    public void visit(Pattern.MatchValue node) {
        checkValue(node.value());
    }

    @Override
    public void visit(Pattern.MatchSingleton node) {
        require(isSingleton(node.value()), "MatchSingleton can only contain None, True and False");
    }

    @Override
    public void visit(Pattern.MatchSequence node) {
        validateAll(node.patterns(), true);
    }

    @Override
    public void visit(Pattern.MatchMapping node) {
        require(
                node.keys().size() == node.patterns().size(),
                "MatchMapping doesn't have the same number of keys as patterns");
        checkCapture(node.rest());
        for (Expr key : node.keys()) {
            if (!(key instanceof Expr.Constant constant && isSingleton(constant.value()))) {
                checkValue(key);
            }
        }
        validateAll(node.patterns(), false);
    }

    @Override
    public void visit(Pattern.MatchClass node) {
        require(
                node.kwdAttrs().size() == node.kwdPatterns().size(),
                "MatchClass doesn't have the same number of keyword attributes as patterns");
        Expr root = node.cls();
        while (root instanceof Expr.Attribute attribute) {
            root = attribute.value();
        }
        require(root instanceof Expr.Name, "MatchClass cls field can only contain Name or Attribute nodes.");
        for (String attribute : node.kwdAttrs()) {
            Validator.checkName(Objects.requireNonNullElse(attribute, "None"));
        }
        validateAll(node.patterns(), false);
        validateAll(node.kwdPatterns(), false);
    }

    @Override
    public void visit(Pattern.MatchStar node) {
        checkCapture(node.name());
    }

    @Override
    public void visit(Pattern.MatchAs node) {
        checkCapture(node.name());
        if (node.pattern() != null) {
            require(node.name() != null, "MatchAs must specify a target name if a pattern is given");
            validate(node.pattern());
        }
    }

    @Override
    public void visit(Pattern.MatchOr node) {
        require(node.patterns().size() >= 2, "MatchOr requires at least 2 patterns");
        validateAll(node.patterns(), false);
    }

    private static void checkCapture(@Nullable String name) {
        if (name != null) {
            require(!name.equals("_"), "can't capture name '_' in patterns");
            Validator.checkName(name);
        }
    }

    private static void checkValue(Expr value) {
        if (value instanceof Expr.Constant constant) {
            Object literal = constant.value();
            require(
                    !(literal instanceof Singleton
                            || literal instanceof Boolean
                            || literal instanceof PyTuple
                            || literal instanceof PySet),
                    "unexpected constant inside of a literal pattern");
        } else {
            require(
                    value instanceof Expr.Attribute
                            || value instanceof Expr.JoinedStr
                            || isNegativeNumber(value)
                            || isComplex(value),
                    "patterns may only match literals and attribute lookups");
        }
    }

    private static boolean isSingleton(Object value) {
        return value == Singleton.NONE || value instanceof Boolean;
    }

    private static boolean isNegativeNumber(Expr value) {
        return value instanceof Expr.UnaryOp negation
                && negation.op() == UnaryOperator.U_SUB
                && negation.operand() instanceof Expr.Constant constant
                && (constant.value() instanceof Number || constant.value() instanceof Imaginary);
    }

    private static boolean isComplex(Expr value) {
        return value instanceof Expr.BinOp sum
                && (sum.op() == Operator.ADD || sum.op() == Operator.SUB)
                && (sum.left() instanceof Expr.Constant || isNegativeNumber(sum.left()))
                && sum.right() instanceof Expr.Constant
                && Constants.fold(sum) != null;
    }
}
