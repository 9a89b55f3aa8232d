package dev.ablate.vm.syntax.parser;

import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.token.Token;
import dev.ablate.vm.syntax.token.TokenType;
import java.util.Set;

/**
 * Guesses what was meant where an expression is followed by a token that cannot follow it. Each method
 * throws a failure with a reason, or returns with nothing read.
 */
final class Hints {
    static final String MEANT_COMPARISON_OR_WALRUS = "invalid syntax. Maybe you meant '==' or ':=' instead of '='?";

    private static final Set<String> SOFT_KEYWORDS = Set.of("_", "case", "match", "type");

    private final Tokens in;
    private final Expressions expressions;

    Hints(Tokens in, Expressions expressions) {
        this.in = in;
        this.expressions = expressions;
    }

    /** Another expression starts right after {@code first}, which began at {@code start}. */
    void adjacentExpressions(int start, Expr first) {
        int mark = in.mark();
        Token firstToken = in.get(start);
        boolean startsWithName = firstToken.type() == TokenType.NAME;
        if (first instanceof Expr.Name name
                && (name.id().equals("print") || name.id().equals("exec"))) {
            Expr argument = startsWithName ? in.probe(expressions::starExpressions) : null;
            if (argument != null) {
                throw in.error(
                        first,
                        argument,
                        "Missing parentheses in call to '" + name.id() + "'. Did you mean " + name.id() + "(...)?");
            }
            return;
        }
        if (startsWithName
                && (in.get(start + 1).type() == TokenType.STRING || SOFT_KEYWORDS.contains(in.text(firstToken)))) {
            return;
        }
        Expr second = in.probeQuietly(expressions::expression);
        if (second != null && in.previous().depth() > 0) {
            throw in.error(first, second, "invalid syntax. Perhaps you forgot a comma?");
        }
        in.rewind(mark);
    }

    /** {@code =} or {@code :=} follows {@code target}, which began at {@code start}, where no assignment can be. */
    void misplacedAssignment(int start, Expr target) {
        int mark = in.mark();
        if (in.next().type() == TokenType.COLONEQUAL) {
            if (in.probe(expressions::expression) != null) {
                throw in.error(target, "cannot use assignment expressions with " + Targets.describe(target));
            }
        } else {
            Expr value = in.probe(expressions::bitwiseOr);
            if (value != null && !in.at(TokenType.EQUAL) && !in.at(TokenType.COLONEQUAL)) {
                meantComparison(start, mark, target, value);
            }
        }
        in.rewind(mark);
    }

    private void meantComparison(int start, int equalSign, Expr target, Expr value) {
        if (target instanceof Expr.Name && equalSign == start + 1) {
            throw in.error(target, value, MEANT_COMPARISON_OR_WALRUS);
        }
        in.rewind(start);
        TokenType first = in.type();
        Expr atom = in.probeQuietly(expressions.atoms::atom);
        if (first == TokenType.TRUE
                || first == TokenType.FALSE
                || first == TokenType.NONE
                || atom instanceof Expr.ListExpr
                || atom instanceof Expr.Tuple
                || atom instanceof Expr.GeneratorExp) {
            return;
        }
        in.rewind(start);
        if (in.probeQuietly(expressions::bitwiseOr) != null && in.mark() == equalSign) {
            throw in.error(
                    target,
                    "cannot assign to " + Targets.describe(target) + " here. Maybe you meant '==' instead of '='?");
        }
    }

    /** Call after {@code *value} or {@code **value}. */
    void rejectAssignmentToUnpacking(Token stars, String what) {
        int mark = in.mark();
        Expr value = in.accept(TokenType.EQUAL) ? in.probe(expressions::expression) : null;
        if (value != null) {
            throw in.error(stars, value, "cannot assign to " + what + " argument unpacking");
        }
        in.rewind(mark);
    }
}
