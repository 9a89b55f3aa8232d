package dev.ablate.vm.syntax.parser;

import dev.ablate.vm.syntax.ast.Comprehension;
import dev.ablate.vm.syntax.ast.Context;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Node;
import dev.ablate.vm.syntax.ast.Singleton;
import dev.ablate.vm.syntax.ast.Span;
import dev.ablate.vm.syntax.token.Token;
import dev.ablate.vm.syntax.token.TokenType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses names, literals, and everything in brackets: groups, displays and comprehensions. */
final class Atoms {
    final Strings strings;
    final Numbers numbers;

    private final Tokens in;
    private final Expressions expressions;

    Atoms(Tokens in, Expressions expressions, Strings strings, Numbers numbers) {
        this.in = in;
        this.expressions = expressions;
        this.strings = strings;
        this.numbers = numbers;
    }

    Expr atom() {
        return switch (in.type()) {
            case NAME -> name(Context.LOAD);
            case NUMBER -> numbers.number();
            case STRING, FSTRING_START -> strings.concatenation();
            case TRUE -> constant(true);
            case FALSE -> constant(false);
            case NONE -> constant(Singleton.NONE);
            case ELLIPSIS -> constant(Singleton.ELLIPSIS);
            case LPAR -> parenthesized();
            case LSQB -> list();
            case LBRACE -> dictOrSet();
            default -> throw in.invalid();
        };
    }

    Expr.Name name(Context context) {
        Span span = in.peek().span();
        return new Expr.Name(in.identifier(), context, span);
    }

    boolean atComprehension() {
        return in.at(TokenType.FOR) || in.at(TokenType.ASYNC, TokenType.FOR);
    }

    /** The clauses that follow {@code element}. */
    List<Comprehension> comprehensionOf(Expr element) {
        List<Comprehension> clauses = clauses();
        if (element instanceof Expr.Starred) {
            throw in.error(element, "iterable unpacking cannot be used in comprehension");
        }
        return clauses;
    }

    List<Comprehension> clauses() {
        List<Comprehension> clauses = new ArrayList<>(2);
        do {
            boolean isAsync = in.accept(TokenType.ASYNC);
            in.expect(TokenType.FOR);
            Expr target = expressions.targets.ofLoop();
            Expr iterable = expressions.disjunction();
            List<Expr> conditions = new ArrayList<>();
            while (in.accept(TokenType.IF)) {
                conditions.add(expressions.disjunction());
            }
            clauses.add(new Comprehension(target, iterable, conditions, isAsync));
        } while (atComprehension());
        return clauses;
    }

    private Expr constant(Object value) {
        return new Expr.Constant(value, null, in.next().span());
    }

    private Span closedBy(TokenType closer, Token opener) {
        in.expect(closer);
        return in.from(opener);
    }

    private Expr parenthesized() {
        Token open = in.next();
        if (in.accept(TokenType.RPAR)) {
            return new Expr.Tuple(List.of(), Context.LOAD, in.from(open));
        }
        if (in.at(TokenType.DOUBLESTAR)) {
            Token stars = in.next();
            boolean alone = in.probe(expressions::expression) != null && in.at(TokenType.RPAR);
            throw alone ? in.error(stars, "cannot use double starred expression here") : in.invalid();
        }
        boolean yields = in.at(TokenType.YIELD);
        Expr first = yields ? expressions.yieldExpression() : expressions.starNamedExpression();
        if (!yields && in.at(TokenType.COMMA)) {
            return new Expr.Tuple(
                    expressions.starNamedExpressionsAfter(first), Context.LOAD, closedBy(TokenType.RPAR, open));
        }
        if (!yields && atComprehension()) {
            return new Expr.GeneratorExp(first, comprehensionOf(first), closedBy(TokenType.RPAR, open));
        }
        in.expect(TokenType.RPAR);
        if (first instanceof Expr.Starred) {
            throw in.error(first, "cannot use starred expression here");
        }
        return first;
    }

    private Expr list() {
        Token open = in.next();
        if (in.accept(TokenType.RSQB)) {
            return new Expr.ListExpr(List.of(), Context.LOAD, in.from(open));
        }
        Expr first = expressions.starNamedExpression();
        return atComprehension()
                ? new Expr.ListComp(first, comprehensionOf(first), closedBy(TokenType.RSQB, open))
                : new Expr.ListExpr(elementsAfter(first), Context.LOAD, closedBy(TokenType.RSQB, open));
    }

    private List<Expr> elementsAfter(Expr first) {
        List<Expr> elements = expressions.starNamedExpressionsAfter(first);
        if (atComprehension()) {
            Node last = elements.size() > 1 ? elements.get(elements.size() - 1) : in.previous();
            if (in.probe(this::clauses) != null) {
                throw in.error(first, last, "did you forget parentheses around the comprehension target?");
            }
        }
        return elements;
    }

    private Expr dictOrSet() {
        Token open = in.next();
        if (in.at(TokenType.RBRACE) || in.at(TokenType.DOUBLESTAR)) {
            return dict(open, new ArrayList<>(), new ArrayList<>());
        }
        boolean canBeKey = !in.at(TokenType.STAR) && !in.at(TokenType.NAME, TokenType.COLONEQUAL);
        Expr first = expressions.starNamedExpression();
        if (!canBeKey || !in.at(TokenType.COLON)) {
            return atComprehension()
                    ? new Expr.SetComp(first, comprehensionOf(first), closedBy(TokenType.RBRACE, open))
                    : new Expr.SetExpr(elementsAfter(first), closedBy(TokenType.RBRACE, open));
        }
        Expr value = valueOf(first);
        if (atComprehension()) {
            return new Expr.DictComp(first, value, clauses(), closedBy(TokenType.RBRACE, open));
        }
        List<@Nullable Expr> keys = new ArrayList<>();
        List<Expr> values = new ArrayList<>();
        keys.add(first);
        values.add(value);
        return dict(open, keys, values);
    }

    /** Reads the entries that follow the given ones. */
    private Expr dict(Token open, List<@Nullable Expr> keys, List<Expr> values) {
        while ((keys.isEmpty() || in.accept(TokenType.COMMA)) && !in.at(TokenType.RBRACE)) {
            Token start = in.peek();
            Expr key = in.accept(TokenType.DOUBLESTAR) ? null : expressions.expression();
            keys.add(key);
            values.add(key == null ? expressions.bitwiseOr() : valueOf(key));
            if (keys.size() == 1 && atComprehension() && in.probe(this::clauses) != null) {
                throw in.error(start, "dict unpacking cannot be used in dict comprehension");
            }
        }
        return new Expr.Dict(keys, values, closedBy(TokenType.RBRACE, open));
    }

    private Expr valueOf(Expr key) {
        if (!in.at(TokenType.COLON)) {
            Span span = key.span();
            throw in.error(
                    new Span(span.line(), span.endColumn() - 1, span.endLine(), -1),
                    "':' expected after dictionary key");
        }
        Token colon = in.next();
        Token start = in.peek();
        if (start.type() == TokenType.RBRACE || start.type() == TokenType.COMMA) {
            throw in.error(colon, "expression expected after dictionary key and ':'");
        }
        if (start.type() == TokenType.STAR && in.probe(expressions::starredOperand) != null) {
            throw in.errorFrom(start, "cannot use a starred expression in a dictionary value");
        }
        return expressions.expression();
    }
}
