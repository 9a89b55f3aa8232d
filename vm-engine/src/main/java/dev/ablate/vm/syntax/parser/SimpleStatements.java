package dev.ablate.vm.syntax.parser;

import dev.ablate.vm.syntax.ast.Alias;
import dev.ablate.vm.syntax.ast.Context;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Operator;
import dev.ablate.vm.syntax.ast.Stmt;
import dev.ablate.vm.syntax.ast.TypeParam;
import dev.ablate.vm.syntax.token.Token;
import dev.ablate.vm.syntax.token.TokenType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses the statements that fit on a line. */
final class SimpleStatements {
    private final Tokens in;
    private final Expressions expressions;

    SimpleStatements(Tokens in, Expressions expressions) {
        this.in = in;
        this.expressions = expressions;
    }

    /** Reads statements up to and with the end of the line. */
    void line(List<Stmt> into) {
        do {
            into.add(statement());
        } while (in.accept(TokenType.SEMI) && !in.at(TokenType.NEWLINE));
        in.expect(TokenType.NEWLINE);
    }

    private Stmt statement() {
        Token start = in.peek();
        return switch (start.type()) {
            case PASS -> new Stmt.Pass(in.next().span());
            case BREAK -> new Stmt.Break(in.next().span());
            case CONTINUE -> new Stmt.Continue(in.next().span());
            case RETURN -> returnStatement(in.next());
            case RAISE -> raise(in.next());
            case ASSERT -> assertion(in.next());
            case DEL -> delete(in.next());
            case GLOBAL -> new Stmt.Global(declaredNames(), in.from(start));
            case NONLOCAL -> new Stmt.Nonlocal(declaredNames(), in.from(start));
            case IMPORT -> importStatement(in.next());
            case FROM -> importFrom(in.next());
            default ->
                in.at(TokenType.NAME, TokenType.NAME) && in.atSoftKeyword("type")
                        ? typeAlias(in.next())
                        : assignmentOrExpression(start);
        };
    }

    private Stmt returnStatement(Token start) {
        return new Stmt.Return(expressions.atStarOrExpression() ? expressions.starExpressions() : null, in.from(start));
    }

    private Stmt raise(Token start) {
        Expr exception = expressions.atExpression() ? expressions.expression() : null;
        Expr cause = exception != null && in.accept(TokenType.FROM) ? expressions.expression() : null;
        return new Stmt.Raise(exception, cause, in.from(start));
    }

    private Stmt assertion(Token start) {
        Expr test = expressions.expression();
        return new Stmt.Assert(test, in.accept(TokenType.COMMA) ? expressions.expression() : null, in.from(start));
    }

    private Stmt delete(Token start) {
        List<Expr> targets = new ArrayList<>();
        do {
            targets.add(expressions.targets.convert(expressions.starExpression(), Context.DEL));
        } while (in.accept(TokenType.COMMA) && expressions.atStarOrExpression());
        return new Stmt.Delete(targets, in.from(start));
    }

    private List<String> declaredNames() {
        in.next();
        List<String> names = new ArrayList<>();
        do {
            names.add(in.identifier());
        } while (in.accept(TokenType.COMMA));
        return names;
    }

    private Stmt typeAlias(Token start) {
        Expr.Name name = expressions.atoms.name(Context.STORE);
        List<TypeParam> parameters = expressions.parameters.typeParameters();
        in.expect(TokenType.EQUAL);
        return new Stmt.TypeAlias(name, parameters, expressions.expression(), in.from(start));
    }

    private Stmt importStatement(Token start) {
        List<Alias> names = new ArrayList<>();
        boolean renamed = false;
        do {
            Token first = in.peek();
            Alias alias = alias(first, dottedName());
            renamed |= alias.asname() != null;
            names.add(alias);
        } while (in.accept(TokenType.COMMA));
        if (!renamed && in.at(TokenType.FROM) && in.probe(this::fromClause) != null) {
            throw in.errorFrom(start, "Did you mean to use 'from ... import ...' instead?");
        }
        return new Stmt.Import(names, in.from(start));
    }

    private String fromClause() {
        in.next();
        return dottedName();
    }

    private Stmt importFrom(Token start) {
        int level = 0;
        while (in.at(TokenType.DOT) || in.at(TokenType.ELLIPSIS)) {
            level += in.next().type() == TokenType.DOT ? 1 : 3;
        }
        String module = level > 0 && in.at(TokenType.IMPORT) ? null : dottedName();
        in.expect(TokenType.IMPORT);
        List<Alias> names =
                in.at(TokenType.STAR) ? List.of(new Alias("*", null, in.next().span())) : importedNames();
        if (level == 0 && "__future__".equals(module)) {
            for (Alias feature : names) {
                expressions.diamondOperator |= feature.name().equals("barry_as_FLUFL");
            }
        }
        return new Stmt.ImportFrom(module, names, level, in.from(start));
    }

    private List<Alias> importedNames() {
        boolean parenthesized = in.accept(TokenType.LPAR);
        List<Alias> names = new ArrayList<>();
        do {
            if (!names.isEmpty() && in.at(TokenType.NEWLINE)) {
                throw in.errorAtLast("trailing comma not allowed without surrounding parentheses");
            }
            Token first = in.peek();
            names.add(alias(first, in.identifier()));
        } while (in.accept(TokenType.COMMA) && !(parenthesized && in.at(TokenType.RPAR)));
        if (parenthesized) {
            in.expect(TokenType.RPAR);
        }
        return names;
    }

    private Alias alias(Token first, String name) {
        return new Alias(name, in.accept(TokenType.AS) ? in.identifier() : null, in.from(first));
    }

    private String dottedName() {
        StringBuilder name = new StringBuilder(in.identifier());
        while (in.accept(TokenType.DOT)) {
            name.append('.').append(in.identifier());
        }
        return name.toString();
    }

    private Stmt assignmentOrExpression(Token start) {
        int mark = in.mark();
        Expr first = expressions.yieldOrStarExpressions();
        TokenType next = in.type();
        if (next == TokenType.EQUAL) {
            return assignment(mark, first);
        }
        if (next == TokenType.COLON && start.type() != TokenType.YIELD) {
            return annotated(start, first);
        }
        Operator operator = augmentedOperator(next);
        if (operator != null && start.type() != TokenType.YIELD) {
            return augmented(start, first, operator);
        }
        if (next != TokenType.NEWLINE && next != TokenType.SEMI) {
            rereadAsCondition(mark);
        }
        return new Stmt.ExprStmt(first, in.from(start));
    }

    private Stmt assignment(int mark, Expr first) {
        List<Expr> targets = new ArrayList<>(2);
        Expr value = first;
        Token valueStart = in.get(mark);
        while (in.at(TokenType.EQUAL)) {
            if (Targets.findInvalid(value, Context.STORE) != null) {
                rereadAsCondition(mark);
                if (valueStart.type() == TokenType.YIELD) {
                    throw in.error(value, "assignment to yield expression not possible");
                }
            }
            targets.add(expressions.targets.convert(value, Context.STORE));
            in.next();
            valueStart = in.peek();
            value = expressions.yieldOrStarExpressions();
        }
        return new Stmt.Assign(targets, value, in.from(in.get(mark)));
    }

    /** A statement that fails may have meant {@code ==}, which is noticed where a condition is read. */
    private void rereadAsCondition(int start) {
        int mark = in.mark();
        in.rewind(start);
        in.probe(() -> expressions.starNamedExpressionsAfter(expressions.starNamedExpression()));
        in.rewind(mark);
    }

    private Stmt annotated(Token start, Expr target) {
        if (!Targets.isSingle(target)) {
            throw notAnnotatable(start, target);
        }
        in.next();
        Expr annotation = expressions.expression();
        Expr value = in.accept(TokenType.EQUAL) ? expressions.yieldOrStarExpressions() : null;
        boolean simple = target instanceof Expr.Name && start.type() == TokenType.NAME;
        return new Stmt.AnnAssign(
                expressions.targets.convert(target, Context.STORE), annotation, value, simple, in.from(start));
    }

    private Failure notAnnotatable(Token start, Expr target) {
        boolean parenthesized = start.type() == TokenType.LPAR && in.previous().type() == TokenType.RPAR;
        in.next();
        if (target instanceof Expr.Starred || in.probe(expressions::expression) == null) {
            return in.invalid();
        }
        if (!(target instanceof Expr.Tuple || target instanceof Expr.ListExpr)) {
            return in.error(target, "illegal target for annotation");
        }
        Expr culprit = target instanceof Expr.Tuple tuple && !parenthesized
                ? tuple.elts().get(0)
                : target;
        return in.error(culprit, "only single target (not " + Targets.describe(target) + ") can be annotated");
    }

    private Stmt augmented(Token start, Expr target, Operator operator) {
        in.next();
        if (!Targets.isSingle(target)) {
            throw in.probe(expressions::yieldOrStarExpressions) == null
                    ? in.invalid()
                    : in.error(
                            target,
                            "'" + Targets.describe(target) + "' is an illegal expression for augmented assignment");
        }
        Expr stored = expressions.targets.convert(target, Context.STORE);
        return new Stmt.AugAssign(stored, operator, expressions.yieldOrStarExpressions(), in.from(start));
    }

    private static @Nullable Operator augmentedOperator(TokenType type) {
        return switch (type) {
            case PLUSEQUAL -> Operator.ADD;
            case MINEQUAL -> Operator.SUB;
            case STAREQUAL -> Operator.MULT;
            case ATEQUAL -> Operator.MAT_MULT;
            case SLASHEQUAL -> Operator.DIV;
            case PERCENTEQUAL -> Operator.MOD;
            case DOUBLESTAREQUAL -> Operator.POW;
            case LEFTSHIFTEQUAL -> Operator.L_SHIFT;
            case RIGHTSHIFTEQUAL -> Operator.R_SHIFT;
            case VBAREQUAL -> Operator.BIT_OR;
            case CIRCUMFLEXEQUAL -> Operator.BIT_XOR;
            case AMPEREQUAL -> Operator.BIT_AND;
            case DOUBLESLASHEQUAL -> Operator.FLOOR_DIV;
            default -> null;
        };
    }
}
