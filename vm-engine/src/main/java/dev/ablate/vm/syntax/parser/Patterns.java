package dev.ablate.vm.syntax.parser;

import dev.ablate.vm.syntax.ast.Context;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Imaginary;
import dev.ablate.vm.syntax.ast.Operator;
import dev.ablate.vm.syntax.ast.Pattern;
import dev.ablate.vm.syntax.ast.UnaryOperator;
import dev.ablate.vm.syntax.token.Token;
import dev.ablate.vm.syntax.token.TokenType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses the patterns of {@code case}. */
final class Patterns {
    private final Tokens in;
    private final Expressions expressions;

    Patterns(Tokens in, Expressions expressions) {
        this.in = in;
        this.expressions = expressions;
    }

    /** One pattern, or a sequence without brackets. */
    Pattern patterns() {
        Token start = in.peek();
        Pattern first = maybeStar();
        return in.at(TokenType.COMMA) ? new Pattern.MatchSequence(sequenceAfter(first), in.from(start)) : alone(first);
    }

    private Pattern alone(Pattern pattern) {
        if (pattern instanceof Pattern.MatchStar) {
            throw in.invalid();
        }
        return pattern;
    }

    private List<Pattern> sequenceAfter(Pattern first) {
        List<Pattern> patterns = new ArrayList<>();
        patterns.add(first);
        while (in.accept(TokenType.COMMA) && expressions.atStarOrExpression()) {
            patterns.add(maybeStar());
        }
        return patterns;
    }

    private Pattern maybeStar() {
        Token start = in.peek();
        return in.accept(TokenType.STAR) ? new Pattern.MatchStar(nameOrWildcard(), in.from(start)) : pattern();
    }

    private @Nullable String nameOrWildcard() {
        boolean wildcard = in.atSoftKeyword("_");
        String name = in.identifier();
        return wildcard ? null : name;
    }

    private Pattern pattern() {
        Token start = in.peek();
        Pattern pattern = closed();
        if (in.at(TokenType.VBAR)) {
            List<Pattern> alternatives = new ArrayList<>();
            alternatives.add(pattern);
            while (in.accept(TokenType.VBAR)) {
                alternatives.add(closed());
            }
            pattern = new Pattern.MatchOr(alternatives, in.from(start));
        }
        if (!in.accept(TokenType.AS)) {
            return pattern;
        }
        if (in.atSoftKeyword("_")) {
            throw in.error(in.peek(), "cannot use '_' as a target");
        }
        if (!in.at(TokenType.NAME)) {
            Expr target = in.probe(expressions::expression);
            throw target == null ? in.invalid() : in.error(target, "invalid pattern target");
        }
        return new Pattern.MatchAs(pattern, in.identifier(), in.from(start));
    }

    private Pattern closed() {
        Token start = in.peek();
        return switch (start.type()) {
            case NAME -> named(start);
            case LPAR -> bracketed(TokenType.RPAR);
            case LSQB -> bracketed(TokenType.RSQB);
            case LBRACE -> mapping();
            case NONE, TRUE, FALSE -> new Pattern.MatchSingleton(((Expr.Constant) literal()).value(), start.span());
            default -> new Pattern.MatchValue(literal(), in.from(start));
        };
    }

    private Expr literal() {
        return switch (in.type()) {
            case NONE, TRUE, FALSE, STRING, FSTRING_START -> expressions.atoms.atom();
            default -> number();
        };
    }

    private Expr number() {
        Token start = in.peek();
        boolean negative = in.accept(TokenType.MINUS);
        Expr.Constant magnitude = expressions.atoms.numbers.number();
        Expr real = negative ? new Expr.UnaryOp(UnaryOperator.U_SUB, magnitude, in.from(start)) : magnitude;
        if (!in.at(TokenType.PLUS) && !in.at(TokenType.MINUS)) {
            return real;
        }
        if (magnitude.value() instanceof Imaginary) {
            throw in.error(magnitude, "real number required in complex literal");
        }
        Operator operator = in.next().type() == TokenType.PLUS ? Operator.ADD : Operator.SUB;
        Expr.Constant imaginary = expressions.atoms.numbers.number();
        if (!(imaginary.value() instanceof Imaginary)) {
            throw in.error(imaginary, "imaginary number required in complex literal");
        }
        return new Expr.BinOp(real, operator, imaginary, in.from(start));
    }

    private Expr dottedName() {
        Token start = in.peek();
        Expr name = expressions.atoms.name(Context.LOAD);
        while (in.accept(TokenType.DOT)) {
            name = new Expr.Attribute(name, in.identifier(), Context.LOAD, in.from(start));
        }
        return name;
    }

    private Pattern named(Token start) {
        if (in.atSoftKeyword("_")) {
            return new Pattern.MatchAs(null, null, in.next().span());
        }
        Expr name = dottedName();
        if (in.accept(TokenType.LPAR)) {
            return classPattern(start, name);
        }
        return name instanceof Expr.Name capture
                ? new Pattern.MatchAs(null, capture.id(), name.span())
                : new Pattern.MatchValue(name, name.span());
    }

    private Pattern classPattern(Token start, Expr type) {
        List<Pattern> positional = new ArrayList<>();
        List<String> attributes = new ArrayList<>();
        List<Pattern> keywordPatterns = new ArrayList<>();
        while (!in.at(TokenType.RPAR)) {
            if (in.at(TokenType.NAME, TokenType.EQUAL)) {
                attributes.add(in.identifier());
                in.next();
                keywordPatterns.add(pattern());
            } else if (attributes.isEmpty()) {
                positional.add(pattern());
            } else {
                throw positionalAfterKeyword();
            }
            if (!in.accept(TokenType.COMMA)) {
                break;
            }
        }
        in.expect(TokenType.RPAR);
        return new Pattern.MatchClass(type, positional, attributes, keywordPatterns, in.from(start));
    }

    private Failure positionalAfterKeyword() {
        Pattern first = pattern();
        Pattern last = first;
        while (in.accept(TokenType.COMMA) && expressions.atExpression() && !in.at(TokenType.NAME, TokenType.EQUAL)) {
            last = pattern();
        }
        return in.error(first, last, "positional patterns follow keyword patterns");
    }

    private Pattern bracketed(TokenType closer) {
        Token start = in.next();
        List<Pattern> patterns = List.of();
        if (!in.at(closer)) {
            Pattern first = maybeStar();
            if (closer == TokenType.RPAR && in.at(closer)) {
                Pattern group = alone(first);
                in.next();
                return group;
            }
            patterns = sequenceAfter(first);
        }
        in.expect(closer);
        return new Pattern.MatchSequence(patterns, in.from(start));
    }

    private Pattern mapping() {
        Token start = in.next();
        List<Expr> keys = new ArrayList<>();
        List<Pattern> patterns = new ArrayList<>();
        String rest = null;
        while (rest == null && !in.at(TokenType.RBRACE)) {
            if (in.accept(TokenType.DOUBLESTAR)) {
                if (in.atSoftKeyword("_")) {
                    throw in.invalid();
                }
                rest = in.identifier();
            } else {
                keys.add(in.at(TokenType.NAME, TokenType.DOT) ? dottedName() : literal());
                in.expect(TokenType.COLON);
                patterns.add(pattern());
            }
            if (!in.accept(TokenType.COMMA)) {
                break;
            }
        }
        in.expect(TokenType.RBRACE);
        return new Pattern.MatchMapping(keys, patterns, rest, in.from(start));
    }
}
