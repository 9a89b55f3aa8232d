package dev.ablate.vm.syntax.parser;

import dev.ablate.vm.syntax.ast.Arguments;
import dev.ablate.vm.syntax.ast.Context;
import dev.ablate.vm.syntax.ast.ExceptHandler;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.MatchCase;
import dev.ablate.vm.syntax.ast.Pattern;
import dev.ablate.vm.syntax.ast.Span;
import dev.ablate.vm.syntax.ast.Stmt;
import dev.ablate.vm.syntax.ast.TypeParam;
import dev.ablate.vm.syntax.ast.WithItem;
import dev.ablate.vm.syntax.token.Token;
import dev.ablate.vm.syntax.token.TokenType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses the statements that have blocks. */
final class Statements {
    private static final String EXPECTED_COLON = "expected ':'";

    private final Tokens in;
    private final Expressions expressions;
    private final SimpleStatements simple;

    Statements(Tokens in, Expressions expressions) {
        this.in = in;
        this.expressions = expressions;
        simple = new SimpleStatements(in, expressions);
    }

    /** Reads a compound statement and returns true, or a line of simple ones. */
    boolean statement(List<Stmt> into) {
        Token start = in.peek();
        TokenType keyword = start.type() == TokenType.ASYNC ? in.peek(1).type() : start.type();
        Stmt compound = switch (keyword) {
            case DEF -> function(List.of());
            case FOR -> forLoop();
            case WITH -> with();
            default ->
                switch (start.type()) {
                    case IF -> conditional();
                    case WHILE -> whileLoop();
                    case TRY -> tryStatement();
                    case CLASS -> classDefinition(List.of());
                    case AT -> decorated();
                    default -> null;
                };
        };
        if (compound != null) {
            into.add(compound);
            return true;
        }
        if (in.atSoftKeyword("match")) {
            return matchOrLine(into);
        }
        simple.line(into);
        return false;
    }

    /** Reads the colon that ends a header. */
    private void colon() {
        if (in.at(TokenType.NEWLINE)) {
            throw in.errorAtLast(EXPECTED_COLON);
        }
        in.expect(TokenType.COLON);
    }

    private List<Stmt> block(Token keyword) {
        return block(keyword, null);
    }

    /** Errors call the block's owner by its keyword, unless it has a description. */
    private List<Stmt> block(Token keyword, @Nullable String description) {
        List<Stmt> body = new ArrayList<>();
        if (!in.accept(TokenType.NEWLINE)) {
            simple.line(body);
            return body;
        }
        indent(keyword, description);
        do {
            statement(body);
        } while (!in.accept(TokenType.DEDENT));
        return body;
    }

    private void indent(Token keyword, @Nullable String description) {
        if (!in.accept(TokenType.INDENT)) {
            String owner = description != null ? description : "'" + in.text(keyword) + "' statement";
            throw in.indentationError("expected an indented block after " + owner + " on line " + keyword.line());
        }
    }

    /** The block of an {@code else} or {@code finally}, or nothing. */
    private List<Stmt> optionalClause(TokenType type) {
        if (!in.at(type)) {
            return List.of();
        }
        Token keyword = in.next();
        in.require(TokenType.COLON, ":");
        return block(keyword);
    }

    private Stmt conditional() {
        Token keyword = in.next();
        Expr test = expressions.namedExpression();
        colon();
        List<Stmt> body = block(keyword);
        in.descend();
        List<Stmt> orelse = in.at(TokenType.ELIF) ? List.of(conditional()) : optionalClause(TokenType.ELSE);
        in.ascend();
        return new Stmt.If(test, body, orelse, in.blockFrom(keyword));
    }

    private Stmt whileLoop() {
        Token keyword = in.next();
        Expr test = expressions.namedExpression();
        colon();
        return new Stmt.While(test, block(keyword), optionalClause(TokenType.ELSE), in.blockFrom(keyword));
    }

    private Stmt forLoop() {
        Token start = in.peek();
        boolean isAsync = in.accept(TokenType.ASYNC);
        Token keyword = in.next();
        Expr target = expressions.targets.ofLoop();
        Expr iterable = expressions.starExpressions();
        colon();
        List<Stmt> body = block(keyword);
        List<Stmt> orelse = optionalClause(TokenType.ELSE);
        Span span = in.blockFrom(start);
        return isAsync
                ? new Stmt.AsyncFor(target, iterable, body, orelse, span)
                : new Stmt.For(target, iterable, body, orelse, span);
    }

    private Stmt with() {
        Token start = in.peek();
        boolean isAsync = in.accept(TokenType.ASYNC);
        Token keyword = in.next();
        List<WithItem> items = in.at(TokenType.LPAR) ? withItemsAtParenthesis() : withItems(false);
        List<Stmt> body = block(keyword);
        return isAsync
                ? new Stmt.AsyncWith(items, body, in.blockFrom(start))
                : new Stmt.With(items, body, in.blockFrom(start));
    }

    /** The parenthesis encloses the items, or else belongs to the first expression. */
    private List<WithItem> withItemsAtParenthesis() {
        int mark = in.mark();
        int nesting = in.nesting();
        try {
            return withItems(true);
        } catch (Failure enclosing) {
            in.retry(mark, nesting);
            try {
                return withItems(false);
            } catch (Failure plain) {
                throw plain.orElse(enclosing);
            }
        }
    }

    private List<WithItem> withItems(boolean enclosed) {
        if (enclosed) {
            in.next();
        }
        List<WithItem> items = new ArrayList<>();
        do {
            Expr manager = expressions.expression();
            items.add(new WithItem(manager, in.accept(TokenType.AS) ? expressions.targets.ofWithItem() : null));
        } while (in.accept(TokenType.COMMA) && !(enclosed && in.at(TokenType.RPAR)));
        if (enclosed) {
            in.expect(TokenType.RPAR);
        }
        colon();
        return items;
    }

    private Stmt tryStatement() {
        Token keyword = in.next();
        in.require(TokenType.COLON, ":");
        List<Stmt> body = block(keyword);
        if (!in.at(TokenType.EXCEPT) && !in.at(TokenType.FINALLY)) {
            throw in.errorAtLast("expected 'except' or 'finally' block");
        }
        boolean groups = in.at(TokenType.EXCEPT, TokenType.STAR);
        List<ExceptHandler> handlers = new ArrayList<>();
        while (in.at(TokenType.EXCEPT)) {
            handlers.add(handler(groups));
        }
        List<Stmt> orelse = optionalClause(TokenType.ELSE);
        List<Stmt> finalBody = optionalClause(TokenType.FINALLY);
        Span span = in.blockFrom(keyword);
        return groups
                ? new Stmt.TryStar(body, handlers, orelse, finalBody, span)
                : new Stmt.Try(body, handlers, orelse, finalBody, span);
    }

    private ExceptHandler handler(boolean groups) {
        Token keyword = in.next();
        boolean starred = in.accept(TokenType.STAR);
        Token headEnd = in.previous();
        boolean bare = in.at(TokenType.COLON) || in.at(TokenType.NEWLINE);
        if (starred && bare) {
            throw in.errorAtLast("expected one or more exception types");
        }
        Expr type = bare ? null : expressions.expression();
        if (type != null && in.at(TokenType.COMMA) && in.probe(this::furtherTypes) != null) {
            throw in.errorFrom(type, "multiple exception types must be parenthesized");
        }
        String name = type != null && in.accept(TokenType.AS) ? in.identifier() : null;
        colon();
        if (starred != groups) {
            throw in.error(keyword, headEnd, "cannot have both 'except' and 'except*' on the same 'try'");
        }
        return new ExceptHandler(
                type, name, block(keyword, starred ? "'except*' statement" : null), in.blockFrom(keyword));
    }

    private Token furtherTypes() {
        in.next();
        expressions.expressions();
        if (in.accept(TokenType.AS)) {
            in.identifier();
        }
        return in.expect(TokenType.COLON);
    }

    private Stmt decorated() {
        List<Expr> decorators = new ArrayList<>();
        while (in.accept(TokenType.AT)) {
            decorators.add(expressions.namedExpression());
            in.expect(TokenType.NEWLINE);
        }
        return in.at(TokenType.CLASS) ? classDefinition(decorators) : function(decorators);
    }

    private Stmt function(List<Expr> decorators) {
        Token start = in.peek();
        boolean isAsync = in.accept(TokenType.ASYNC);
        Token keyword = in.expect(TokenType.DEF);
        String name = in.identifier();
        List<TypeParam> typeParameters = expressions.parameters.typeParameters();
        in.require(TokenType.LPAR, "(");
        Arguments parameters = expressions.parameters.ofFunction();
        in.expect(TokenType.RPAR);
        Expr returns = in.accept(TokenType.RARROW) ? expressions.expression() : null;
        in.require(TokenType.COLON, ":");
        List<Stmt> body = block(keyword, "function definition");
        Span span = in.blockFrom(start);
        return isAsync
                ? new Stmt.AsyncFunctionDef(name, parameters, body, decorators, returns, typeParameters, span)
                : new Stmt.FunctionDef(name, parameters, body, decorators, returns, typeParameters, span);
    }

    private Stmt classDefinition(List<Expr> decorators) {
        Token keyword = in.next();
        String name = in.identifier();
        List<TypeParam> typeParameters = expressions.parameters.typeParameters();
        CallArguments.ArgumentList bases = in.at(TokenType.LPAR)
                ? expressions.calls.arguments(false)
                : new CallArguments.ArgumentList(List.of(), List.of());
        colon();
        List<Stmt> body = block(keyword, "class definition");
        return new Stmt.ClassDef(
                name, bases.positional(), bases.keywords(), body, decorators, typeParameters, in.blockFrom(keyword));
    }

    /** {@code match} is a keyword only if a subject, a colon and the end of the line follow. */
    private boolean matchOrLine(List<Stmt> into) {
        int mark = in.mark();
        int nesting = in.nesting();
        Token keyword = in.next();
        if (!expressions.atStarOrExpression()) {
            in.rewind(mark);
            simple.line(into);
            return false;
        }
        Expr subject;
        try {
            subject = subject();
        } catch (Failure asMatch) {
            in.retry(mark, nesting);
            try {
                simple.line(into);
                return false;
            } catch (Failure asLine) {
                throw asMatch.orElse(asLine);
            }
        }
        indent(keyword, null);
        Patterns patterns = new Patterns(in, expressions);
        List<MatchCase> cases = new ArrayList<>();
        do {
            cases.add(matchCase(patterns));
        } while (!in.accept(TokenType.DEDENT));
        into.add(new Stmt.Match(subject, cases, in.blockFrom(keyword)));
        return true;
    }

    private Expr subject() {
        Token start = in.peek();
        Expr subject = expressions.starNamedExpression();
        if (in.at(TokenType.COMMA)) {
            subject = new Expr.Tuple(expressions.starNamedExpressionsAfter(subject), Context.LOAD, in.from(start));
        } else if (subject instanceof Expr.Starred) {
            throw in.invalid();
        }
        colon();
        in.expect(TokenType.NEWLINE);
        return subject;
    }

    private MatchCase matchCase(Patterns patterns) {
        if (!in.atSoftKeyword("case")) {
            throw in.invalid();
        }
        Token keyword = in.next();
        Pattern pattern = patterns.patterns();
        Expr guard = in.accept(TokenType.IF) ? expressions.namedExpression() : null;
        colon();
        return new MatchCase(pattern, guard, block(keyword));
    }
}
