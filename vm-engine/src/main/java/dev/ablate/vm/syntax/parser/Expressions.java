package dev.ablate.vm.syntax.parser;

import dev.ablate.vm.syntax.WarningListener;
import dev.ablate.vm.syntax.ast.Arguments;
import dev.ablate.vm.syntax.ast.BoolOperator;
import dev.ablate.vm.syntax.ast.CompareOperator;
import dev.ablate.vm.syntax.ast.Context;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Operator;
import dev.ablate.vm.syntax.ast.UnaryOperator;
import dev.ablate.vm.syntax.token.Token;
import dev.ablate.vm.syntax.token.TokenType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses operators, by precedence climbing, and the lists of expressions that commas make. */
final class Expressions {
    private static final int LOWEST = 1;

    final Atoms atoms;
    final CallArguments calls;
    final Parameters parameters;
    final Targets targets;
    final Hints hints;

    /** Whether inequality is spelled {@code <>} (PEP 401). */
    boolean diamondOperator;

    private final Tokens in;

    Expressions(Tokens in, WarningListener warnings, int maxDigits) {
        this.in = in;
        atoms = new Atoms(in, this, new Strings(in, this, warnings), new Numbers(in, maxDigits));
        calls = new CallArguments(in, this);
        parameters = new Parameters(in, this);
        targets = new Targets(in, this);
        hints = new Hints(in, this);
    }

    boolean atExpression() {
        return switch (in.type()) {
            case NAME,
                    NUMBER,
                    STRING,
                    FSTRING_START,
                    LPAR,
                    LSQB,
                    LBRACE,
                    PLUS,
                    MINUS,
                    TILDE,
                    ELLIPSIS,
                    NOT,
                    LAMBDA,
                    AWAIT,
                    NONE,
                    TRUE,
                    FALSE -> true;
            default -> false;
        };
    }

    boolean atStarOrExpression() {
        return in.at(TokenType.STAR) || atExpression();
    }

    /** What may stand on the right of an assignment. */
    Expr yieldOrStarExpressions() {
        return in.at(TokenType.YIELD) ? yieldExpression() : starExpressions();
    }

    Expr yieldExpression() {
        Token start = in.expect(TokenType.YIELD);
        if (in.accept(TokenType.FROM)) {
            return new Expr.YieldFrom(expression(), in.from(start));
        }
        return new Expr.Yield(atStarOrExpression() ? starExpressions() : null, in.from(start));
    }

    /** One expression, or a tuple without parentheses. */
    Expr expressions() {
        return commaSeparated(false);
    }

    /** As {@link #expressions}, with starred elements. */
    Expr starExpressions() {
        return commaSeparated(true);
    }

    private Expr commaSeparated(boolean starred) {
        Token start = in.peek();
        Expr first = starred ? starExpression() : expression();
        if (!in.at(TokenType.COMMA)) {
            return first;
        }
        List<Expr> elements = new ArrayList<>();
        elements.add(first);
        while (in.accept(TokenType.COMMA) && (starred ? atStarOrExpression() : atExpression())) {
            elements.add(starred ? starExpression() : expression());
        }
        return new Expr.Tuple(elements, Context.LOAD, in.from(start));
    }

    Expr starExpression() {
        return in.at(TokenType.STAR) ? starredOperand() : expression();
    }

    Expr starNamedExpression() {
        return in.at(TokenType.STAR) ? starredOperand() : namedExpression();
    }

    /** The elements of a display, from the comma after the first. */
    List<Expr> starNamedExpressionsAfter(Expr first) {
        List<Expr> elements = new ArrayList<>();
        elements.add(first);
        while (in.accept(TokenType.COMMA) && atStarOrExpression()) {
            elements.add(starNamedExpression());
        }
        return elements;
    }

    Expr starredOperand() {
        Token star = in.expect(TokenType.STAR);
        return new Expr.Starred(bitwiseOr(), Context.LOAD, in.from(star));
    }

    /** In calls and subscripts, a star takes a whole expression. */
    Expr starredArgument() {
        Token star = in.expect(TokenType.STAR);

        Expr starred = new Expr.Starred(expression(), Context.LOAD, in.from(star));
        hints.rejectAssignmentToUnpacking(star, "iterable");
        return starred;
    }

    Expr namedExpression() {
        int mark = in.mark();
        boolean walrus = in.at(TokenType.NAME, TokenType.COLONEQUAL);
        Expr expression = walrusOrExpression();
        if ((in.at(TokenType.COLONEQUAL) || in.at(TokenType.EQUAL)) && !walrus) {
            hints.misplacedAssignment(mark, expression);
        }
        return expression;
    }

    Expr walrusOrExpression() {
        if (!in.at(TokenType.NAME, TokenType.COLONEQUAL)) {
            return expression();
        }
        Token start = in.peek();
        Expr.Name target = new Expr.Name(in.identifier(), Context.STORE, start.span());
        in.next();
        return new Expr.NamedExpr(target, expression(), in.from(start));
    }

    Expr expression() {
        TokenType first = in.type();
        if ((first == TokenType.NAME || first == TokenType.NUMBER)
                && endsExpression(in.peek(1).type())) {
            // Most expressions are this simple, and a cold JVM feels each level of the descent.
            return atoms.atom();
        }
        in.descend();
        Expr expression = first == TokenType.LAMBDA ? lambda() : conditional();
        in.ascend();
        return expression;
    }

    private static boolean endsExpression(TokenType type) {
        return switch (type) {
            case COMMA, RPAR, RSQB, COLON, EQUAL, NEWLINE -> true;
            default -> false;
        };
    }

    private Expr lambda() {
        Token start = in.next();
        Arguments arguments = parameters.ofLambda();
        Token colon = in.expect(TokenType.COLON);
        if (in.at(TokenType.FSTRING_MIDDLE)) {
            throw in.error(start, colon, "f-string: lambda expressions are not allowed without parentheses");
        }
        return new Expr.Lambda(arguments, expression(), in.from(start));
    }

    private Expr conditional() {
        int mark = in.mark();
        Token start = in.peek();
        Expr body = disjunction();
        if (!in.accept(TokenType.IF)) {
            if (atExpression()) {
                hints.adjacentExpressions(mark, body);
            }
            return body;
        }
        Expr test = disjunction();
        if (!in.accept(TokenType.ELSE)) {
            throw in.at(TokenType.COLON) ? in.invalid() : in.error(body, test, "expected 'else' after 'if' expression");
        }
        return new Expr.IfExp(test, body, expression(), in.from(start));
    }

    Expr disjunction() {
        Token start = in.peek();
        Expr first = conjunction();
        return in.at(TokenType.OR) ? boolOp(start, first, TokenType.OR) : first;
    }

    private Expr conjunction() {
        Token start = in.peek();
        Expr first = inversion();
        return in.at(TokenType.AND) ? boolOp(start, first, TokenType.AND) : first;
    }

    private Expr boolOp(Token start, Expr first, TokenType keyword) {
        List<Expr> values = new ArrayList<>();
        values.add(first);
        while (in.accept(keyword)) {
            values.add(keyword == TokenType.OR ? conjunction() : inversion());
        }
        return new Expr.BoolOp(keyword == TokenType.OR ? BoolOperator.OR : BoolOperator.AND, values, in.from(start));
    }

    private Expr inversion() {
        Token start = in.peek();
        if (start.type() != TokenType.NOT) {
            return comparison(start);
        }
        in.next();
        in.descend();
        Expr operand = inversion();
        in.ascend();
        return new Expr.UnaryOp(UnaryOperator.NOT, operand, in.from(start));
    }

    private Expr comparison(Token start) {
        Expr left = binary(LOWEST);
        CompareOperator operator = compareOperator();
        if (operator == null) {
            return left;
        }
        List<CompareOperator> operators = new ArrayList<>(2);
        List<Expr> comparators = new ArrayList<>(2);
        while (operator != null) {
            operators.add(operator);
            comparators.add(binary(LOWEST));
            operator = compareOperator();
        }
        return new Expr.Compare(left, operators, comparators, in.from(start));
    }

    /** Reads one if it comes next. */
    private @Nullable CompareOperator compareOperator() {
        CompareOperator operator = switch (in.type()) {
            case EQEQUAL -> CompareOperator.EQ;
            case NOTEQUAL -> notEqual();
            case LESS -> CompareOperator.LT;
            case LESSEQUAL -> CompareOperator.LT_E;
            case GREATER -> CompareOperator.GT;
            case GREATEREQUAL -> CompareOperator.GT_E;
            case IN -> CompareOperator.IN;
            case IS -> in.peek(1).type() == TokenType.NOT ? CompareOperator.IS_NOT : CompareOperator.IS;
            case NOT -> in.peek(1).type() == TokenType.IN ? CompareOperator.NOT_IN : null;
            default -> null;
        };
        if (operator != null) {
            in.next();
        }
        if (operator == CompareOperator.IS_NOT || operator == CompareOperator.NOT_IN) {
            in.next();
        }
        return operator;
    }

    private CompareOperator notEqual() {
        if ((in.source[in.peek().start()] == '<') != diamondOperator) {
            throw diamondOperator ? in.errorAtLast("with Barry as BDFL, use '<>' instead of '!='") : in.invalid();
        }
        return CompareOperator.NOT_EQ;
    }

    Expr bitwiseOr() {
        return binary(LOWEST);
    }

    private Expr binary(int minimum) {
        Token start = in.peek();
        Expr left = factor(start);
        while (true) {
            Operator operator = binaryOperator(in.type());
            if (operator == null || operator.precedence() < minimum) {
                return left;
            }
            Expr right = in.probing ? in.optional(() -> rightOperand(operator)) : rightOperand(operator);
            if (right == null) {
                return left;
            }
            left = new Expr.BinOp(left, operator, right, in.from(start));
        }
    }

    private Expr rightOperand(Operator operator) {
        in.next();
        return binary(operator.precedence() + 1);
    }

    private static @Nullable Operator binaryOperator(TokenType type) {
        return switch (type) {
            case VBAR -> Operator.BIT_OR;
            case CIRCUMFLEX -> Operator.BIT_XOR;
            case AMPER -> Operator.BIT_AND;
            case LEFTSHIFT -> Operator.L_SHIFT;
            case RIGHTSHIFT -> Operator.R_SHIFT;
            case PLUS -> Operator.ADD;
            case MINUS -> Operator.SUB;
            case STAR -> Operator.MULT;
            case SLASH -> Operator.DIV;
            case DOUBLESLASH -> Operator.FLOOR_DIV;
            case PERCENT -> Operator.MOD;
            case AT -> Operator.MAT_MULT;
            default -> null;
        };
    }

    private Expr factor(Token start) {
        UnaryOperator operator = switch (start.type()) {
            case MINUS -> UnaryOperator.U_SUB;
            case PLUS -> UnaryOperator.U_ADD;
            case TILDE -> UnaryOperator.INVERT;
            default -> null;
        };
        if (operator != null) {
            in.next();
            return new Expr.UnaryOp(operator, nestedFactor(), in.from(start));
        }
        Expr base = in.accept(TokenType.AWAIT) ? new Expr.Await(primary(), in.from(start)) : primary();
        return in.accept(TokenType.DOUBLESTAR)
                ? new Expr.BinOp(base, Operator.POW, nestedFactor(), in.from(start))
                : base;
    }

    private Expr nestedFactor() {
        in.descend();
        Expr factor = factor(in.peek());
        in.ascend();
        return factor;
    }

    Expr primary() {
        Token start = in.peek();
        Expr primary = atoms.atom();
        while (true) {
            TokenType type = in.type();
            if (type != TokenType.DOT && type != TokenType.LPAR && type != TokenType.LSQB) {
                return primary;
            }
            Expr value = primary;
            Expr longer = in.probing ? in.optional(() -> trailer(start, value)) : trailer(start, value);
            if (longer == null) {
                return primary;
            }
            primary = longer;
        }
    }

    private Expr trailer(Token start, Expr value) {
        if (in.at(TokenType.LPAR)) {
            CallArguments.ArgumentList arguments = calls.arguments(true);
            return new Expr.Call(value, arguments.positional(), arguments.keywords(), in.from(start));
        }
        if (in.next().type() == TokenType.DOT) {
            return new Expr.Attribute(value, in.identifier(), Context.LOAD, in.from(start));
        }
        Expr slices = slices();
        in.expect(TokenType.RSQB);
        return new Expr.Subscript(value, slices, Context.LOAD, in.from(start));
    }

    private Expr slices() {
        Token start = in.peek();
        Expr first = slice();
        if (!in.at(TokenType.COMMA) && !(first instanceof Expr.Starred)) {
            return first;
        }
        List<Expr> elements = new ArrayList<>();
        elements.add(first);
        while (in.accept(TokenType.COMMA) && !in.at(TokenType.RSQB)) {
            elements.add(slice());
        }
        return new Expr.Tuple(elements, Context.LOAD, in.from(start));
    }

    private Expr slice() {
        Token start = in.peek();
        if (start.type() == TokenType.STAR) {
            return starredArgument();
        }
        Expr lower = null;
        if (start.type() != TokenType.COLON) {
            boolean walrus = in.at(TokenType.NAME, TokenType.COLONEQUAL);
            lower = namedExpression();
            if (walrus || !in.at(TokenType.COLON)) {
                return lower;
            }
        }
        in.next();
        Expr upper = atExpression() ? expression() : null;
        Expr step = in.accept(TokenType.COLON) && atExpression() ? expression() : null;
        return new Expr.Slice(lower, upper, step, in.from(start));
    }
}
