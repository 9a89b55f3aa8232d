package dev.ablate.vm.syntax.parser;

import dev.ablate.vm.syntax.ast.CompareOperator;
import dev.ablate.vm.syntax.ast.Context;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Singleton;
import dev.ablate.vm.syntax.ast.Span;
import dev.ablate.vm.syntax.token.Token;
import dev.ablate.vm.syntax.token.TokenType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The targets of assignments and {@code del}. They are parsed as expressions, then checked and given their context. */
final class Targets {
    private final Tokens in;
    private final Expressions expressions;

    Targets(Tokens in, Expressions expressions) {
        this.in = in;
        this.expressions = expressions;
    }

    /** Reads what stands between {@code for} and {@code in}, and the {@code in}. */
    Expr ofLoop() {
        int mark = in.mark();
        Token start = in.peek();
        Expr target = single();
        if (in.at(TokenType.COMMA)) {
            List<Expr> elements = new ArrayList<>();
            elements.add(target);
            while (in.accept(TokenType.COMMA) && expressions.atStarOrExpression()) {
                elements.add(single());
            }
            target = new Expr.Tuple(elements, Context.LOAD, in.from(start));
        }
        if (findInvalid(target, Context.STORE) == null && in.accept(TokenType.IN)) {
            return withContext(target, Context.STORE);
        }
        in.rewind(mark);
        Expr whole = in.probe(expressions::starExpressions);
        throw whole == null ? in.invalid() : invalidInLoop(whole);
    }

    /** Reads what follows the {@code as} of a context manager. */
    Expr ofWithItem() {
        Expr target = expressions.starExpression();
        if (!in.at(TokenType.COMMA)
                && !in.at(TokenType.RPAR)
                && !in.at(TokenType.COLON)
                && findInvalid(target, Context.STORE) != null) {
            throw in.invalid();
        }
        return convert(target, Context.STORE);
    }

    /** Fails unless the expression can be assigned to or deleted. */
    Expr convert(Expr target, Context context) {
        Expr invalid = findInvalid(target, context);
        if (invalid != null) {
            throw cannot(invalid, context);
        }
        return withContext(target, context);
    }

    /** Whether the expression can be annotated, or the target of an augmented assignment. */
    static boolean isSingle(Expr target) {
        return target instanceof Expr.Name || target instanceof Expr.Attribute || target instanceof Expr.Subscript;
    }

    /** The first part of a target that cannot be one. */
    static @Nullable Expr findInvalid(Expr target, Context context) {
        if (target instanceof Expr.Starred starred && context == Context.STORE) {
            return findInvalid(starred.value(), context);
        }
        List<Expr> elements = elementsOf(target);
        if (elements == null) {
            return isSingle(target) ? null : target;
        }
        for (Expr element : elements) {
            Expr invalid = findInvalid(element, context);
            if (invalid != null) {
                return invalid;
            }
        }
        return null;
    }

    /** What error messages call an expression. */
    static String describe(Expr expression) {
        if (expression instanceof Expr.Constant constant) {
            Object value = constant.value();
            if (value instanceof Boolean truth) {
                return truth ? "True" : "False";
            }
            return value == Singleton.NONE ? "None" : value == Singleton.ELLIPSIS ? "ellipsis" : "literal";
        }
        return switch (expression.getClass().getSimpleName()) {
            case "Attribute" -> "attribute";
            case "Subscript" -> "subscript";
            case "Starred" -> "starred";
            case "Name" -> "name";
            case "ListExpr" -> "list";
            case "Tuple" -> "tuple";
            case "Lambda" -> "lambda";
            case "Call" -> "function call";
            case "GeneratorExp" -> "generator expression";
            case "Yield", "YieldFrom" -> "yield expression";
            case "Await" -> "await expression";
            case "ListComp" -> "list comprehension";
            case "SetComp" -> "set comprehension";
            case "DictComp" -> "dict comprehension";
            case "Dict" -> "dict literal";
            case "SetExpr" -> "set display";
            case "JoinedStr" -> "f-string expression";
            case "Compare" -> "comparison";
            case "IfExp" -> "conditional expression";
            case "NamedExpr" -> "named expression";
            default -> "expression";
        };
    }

    private Expr single() {
        return in.at(TokenType.STAR) ? expressions.starredOperand() : expressions.bitwiseOr();
    }

    /** Read as an expression, a loop's header is a comparison by {@code in}, or a tuple with one. */
    private Failure invalidInLoop(Expr header) {
        List<Expr> elements = header instanceof Expr.Tuple tuple ? tuple.elts() : List.of(header);
        for (Expr element : elements) {
            Expr target = element;
            if (element instanceof Expr.Compare compare) {
                target = compare.ops().get(0) == CompareOperator.IN ? compare.left() : null;
            }
            Expr invalid = target == null ? null : findInvalid(target, Context.STORE);
            if (invalid != null) {
                return cannot(invalid, Context.STORE);
            }
        }
        return in.invalid();
    }

    private Failure cannot(Expr invalid, Context context) {
        return in.error(invalid, (context == Context.DEL ? "cannot delete " : "cannot assign to ") + describe(invalid));
    }

    private static @Nullable List<Expr> elementsOf(Expr target) {
        return target instanceof Expr.Tuple tuple
                ? tuple.elts()
                : target instanceof Expr.ListExpr list ? list.elts() : null;
    }

    private static Expr withContext(Expr target, Context context) {
        Span span = target.span();
        if (target instanceof Expr.Name name) {
            return new Expr.Name(name.id(), context, span);
        }
        if (target instanceof Expr.Attribute attribute) {
            return new Expr.Attribute(attribute.value(), attribute.attr(), context, span);
        }
        if (target instanceof Expr.Subscript subscript) {
            return new Expr.Subscript(subscript.value(), subscript.slice(), context, span);
        }
        if (target instanceof Expr.Starred starred) {
            return new Expr.Starred(withContext(starred.value(), context), context, span);
        }
        List<Expr> elements = new ArrayList<>();
        for (Expr element : Objects.requireNonNull(elementsOf(target))) {
            elements.add(withContext(element, context));
        }
        return target instanceof Expr.Tuple
                ? new Expr.Tuple(elements, context, span)
                : new Expr.ListExpr(elements, context, span);
    }
}
