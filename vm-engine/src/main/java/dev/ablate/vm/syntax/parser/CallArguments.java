package dev.ablate.vm.syntax.parser;

import dev.ablate.vm.syntax.ast.Comprehension;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Keyword;
import dev.ablate.vm.syntax.token.Token;
import dev.ablate.vm.syntax.token.TokenType;
import java.util.ArrayList;
import java.util.List;

/** Parses the arguments of a call, or the bases of a class. */
final class CallArguments {
    record ArgumentList(List<Expr> positional, List<Keyword> keywords) {}

    private final Tokens in;
    private final Expressions expressions;

    CallArguments(Tokens in, Expressions expressions) {
        this.in = in;
        this.expressions = expressions;
    }

    /** Reads from one parenthesis to the other, which a lone generator expression may share if allowed. */
    ArgumentList arguments(boolean allowsGenerator) {
        Token open = in.expect(TokenType.LPAR);
        ArgumentList arguments = untilClosed();
        if (expressions.atoms.atComprehension()) {
            return generator(open, arguments, allowsGenerator);
        }
        in.expect(TokenType.RPAR);
        return arguments;
    }

    private ArgumentList untilClosed() {
        List<Expr> positional = new ArrayList<>(4);
        List<Keyword> keywords = new ArrayList<>();
        boolean unpackedKeywords = false;
        while (!in.at(TokenType.RPAR)) {
            Token start = in.peek();
            if (start.type() == TokenType.STAR) {
                if (unpackedKeywords) {
                    throw in.error(start, "iterable argument unpacking follows keyword argument unpacking");
                }
                positional.add(expressions.starredArgument());
            } else if (in.accept(TokenType.DOUBLESTAR)) {
                keywords.add(new Keyword(null, expressions.expression(), in.from(start)));
                expressions.hints.rejectAssignmentToUnpacking(start, "keyword");
                unpackedKeywords = true;
            } else if (in.at(TokenType.NAME, TokenType.EQUAL)) {
                keywords.add(keyword(start));
            } else if (keywords.isEmpty()) {
                positional.add(positional(start));
            } else {
                throw positionalAfterKeyword(unpackedKeywords);
            }
            if (!in.accept(TokenType.COMMA)) {
                break;
            }
        }
        return new ArgumentList(positional, keywords);
    }

    private Expr positional(Token start) {
        Expr argument = expressions.walrusOrExpression();
        if (in.at(TokenType.EQUAL)) {
            String keyword = argument instanceof Expr.Constant ? start.type().keyword() : null;
            throw in.error(
                    argument,
                    in.peek(),
                    keyword != null
                            ? "cannot assign to " + keyword
                            : "expression cannot contain assignment, perhaps you meant \"==\"?");
        }
        return argument;
    }

    private Keyword keyword(Token start) {
        String name = in.identifier();
        Token equal = in.next();
        if (in.at(TokenType.COMMA) || in.at(TokenType.RPAR)) {
            throw in.error(start, equal, "expected argument value expression");
        }
        Keyword keyword = new Keyword(name, expressions.expression(), in.from(start));
        if (expressions.atoms.atComprehension()) {
            boolean generator = in.probe(expressions.atoms::clauses) != null;
            throw generator ? in.error(start, equal, Hints.MEANT_COMPARISON_OR_WALRUS) : in.invalid();
        }
        return keyword;
    }

    private Failure positionalAfterKeyword(boolean unpacked) {
        int mark = in.mark();
        Token start = in.peek();
        Expr argument = in.probe(() -> positional(start));
        if (argument == null) {
            return in.invalid();
        }
        if (expressions.atoms.atComprehension()) {
            return unparenthesized(argument, expressions.atoms.clauses());
        }
        in.rewind(mark);
        in.probe(this::untilClosed);
        return in.errorAtLast("positional argument follows keyword argument" + (unpacked ? " unpacking" : ""));
    }

    private ArgumentList generator(Token open, ArgumentList before, boolean allowed) {
        List<Expr> positional = before.positional();
        if (positional.isEmpty() || !before.keywords().isEmpty()) {
            throw in.invalid();
        }
        Expr element = positional.get(positional.size() - 1);
        if (positional.size() > 1 || !allowed) {
            List<Comprehension> clauses = in.probe(expressions.atoms::clauses);
            throw clauses != null && (positional.size() > 1 || in.at(TokenType.COMMA))
                    ? unparenthesized(element, clauses)
                    : in.invalid();
        }
        List<Comprehension> clauses = expressions.atoms.comprehensionOf(element);
        if (in.at(TokenType.COMMA)) {
            throw unparenthesized(element, clauses);
        }
        in.expect(TokenType.RPAR);
        return new ArgumentList(List.of(new Expr.GeneratorExp(element, clauses, in.from(open))), List.of());
    }

    private Failure unparenthesized(Expr element, List<Comprehension> clauses) {
        Comprehension last = clauses.get(clauses.size() - 1);
        Expr end =
                last.ifs().isEmpty() ? last.iter() : last.ifs().get(last.ifs().size() - 1);
        return in.error(element, end, "Generator expression must be parenthesized");
    }
}
