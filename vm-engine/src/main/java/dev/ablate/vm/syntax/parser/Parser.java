package dev.ablate.vm.syntax.parser;

import dev.ablate.vm.syntax.Source;
import dev.ablate.vm.syntax.SyntaxException;
import dev.ablate.vm.syntax.SyntaxException.Kind;
import dev.ablate.vm.syntax.WarningListener;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Mod;
import dev.ablate.vm.syntax.ast.Span;
import dev.ablate.vm.syntax.ast.Stmt;
import dev.ablate.vm.syntax.scope.Future;
import dev.ablate.vm.syntax.token.TokenType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Parses Python 3.12. What the grammar lets through but Python rejects is found by {@code Scopes.analyze}. */
public final class Parser {
    /** The modes of {@code compile}. */
    public enum Mode {
        EXEC,
        EVAL,
        SINGLE
    }

    /** A flag of {@code compile}: the end of interactive input does not close open blocks. */
    public static final int DONT_IMPLY_DEDENT = 0x200;

    /** A flag of {@code compile}: source that fails only for ending early gives "incomplete input". */
    public static final int ALLOW_INCOMPLETE_INPUT = 0x4000;

    /** The default of {@code sys.get_int_max_str_digits()}. */
    public static final int DEFAULT_MAX_DIGITS = 4300;

    private final Source source;
    private final Mode mode;
    private final int flags;
    private final Tokens in;
    private final Expressions expressions;
    private final Statements statements;

    private Parser(Source source, Mode mode, int flags, int maxDigits, WarningListener warnings) {
        this.source = source;
        this.mode = mode;
        this.flags = flags;
        byte[] bytes = mode == Mode.EXEC ? withFinalNewline(source.bytes()) : source.bytes();
        in = new Tokens(bytes, warnings, mode == Mode.SINGLE, (flags & DONT_IMPLY_DEDENT) == 0);
        expressions = new Expressions(in, warnings, maxDigits);
        expressions.diamondOperator = (flags & Future.BARRY_AS_BDFL) != 0;
        statements = new Statements(in, expressions);
    }

    /** Parses with the default limit on the digits of an integer. */
    public static Mod parse(Source source, Mode mode, int flags, WarningListener warnings) {
        return parse(source, mode, flags, DEFAULT_MAX_DIGITS, warnings);
    }

    /**
     * Parses a source.
     *
     * @param flags those of {@code compile}
     * @param maxDigits the most digits that a decimal integer may have, or 0 for any number
     * @throws SyntaxException if the source is not Python
     */
    public static Mod parse(Source source, Mode mode, int flags, int maxDigits, WarningListener warnings) {
        Parser parser = new Parser(source, mode, flags, maxDigits, warnings);
        try {
            return parser.root();
        } catch (Failure failure) {
            throw parser.isIncomplete() ? parser.incomplete() : parser.report(failure);
        } catch (SyntaxException error) {
            throw parser.isIncomplete() ? parser.incomplete() : error;
        }
    }

    /** A valid function definition that was cut from a module at that line, with its indentation. */
    static Stmt.FunctionDef definition(Source source, int firstLine) {
        Parser parser = new Parser(source, Mode.EXEC, 0, 0, WarningListener.IGNORING);
        parser.in.tokenizer.startAtLine(firstLine);
        parser.in.accept(TokenType.INDENT);
        List<Stmt> body = new ArrayList<>();
        parser.statements.statement(body);
        return (Stmt.FunctionDef) body.get(0);
    }

    private Mod root() {
        List<Stmt> body = new ArrayList<>();
        return switch (mode) {
            case EXEC -> {
                while (!in.at(TokenType.ENDMARKER)) {
                    statements.statement(body);
                }
                yield new Mod.Module(body);
            }
            case EVAL -> {
                Expr expression = expressions.expressions();
                while (in.at(TokenType.NEWLINE)) {
                    in.next();
                }
                in.expect(TokenType.ENDMARKER);
                yield new Mod.Expression(expression);
            }
            case SINGLE -> {
                if (in.at(TokenType.NEWLINE)) {
                    body.add(new Stmt.Pass(in.next().span()));
                } else if (statements.statement(body)) {
                    in.expect(TokenType.NEWLINE);
                }
                rejectFurtherStatements();
                yield new Mod.Interactive(body);
            }
        };
    }

    private void rejectFurtherStatements() {
        boolean inComment = false;
        for (int i = in.tokenizer.position(); i < in.source.length; i++) {
            byte c = in.source[i];
            inComment = c == '#' || (inComment && c != '\n');
            if (!inComment && c != ' ' && c != '\t' && c != '\n' && c != '\f') {
                throw locate(in.errorAtLast("multiple statements found while compiling a single statement"));
            }
        }
    }

    private boolean isIncomplete() {
        return (flags & ALLOW_INCOMPLETE_INPUT) != 0 && in.tokenizer.isExhausted();
    }

    private SyntaxException incomplete() {
        int line = Math.max(1, in.tokenizer.line());
        String text = source.line(line);
        return new SyntaxException(Kind.SYNTAX_ERROR, "incomplete input", line, text.length() + 1, line, -1, text);
    }

    private SyntaxException report(Failure cause) {
        Failure failure = in.explain(cause);
        SyntaxException located = locate(failure);
        boolean unexpectedIndent = cause.reason == null && failure.kind == Kind.INDENTATION_ERROR;
        SyntaxException later = unexpectedIndent ? null : in.tokenizer.findLaterError();
        return later != null ? later : located;
    }

    private SyntaxException locate(Failure failure) {
        Span span = failure.span;
        boolean withNewline = span.line() == in.tokenizer.line()
                && in.tokenizer.lineEnd() > 0
                && in.source[in.tokenizer.lineEnd() - 1] == '\n';
        return new SyntaxException(
                failure.kind,
                Objects.requireNonNull(failure.reason),
                span.line(),
                source.characterOffset(span.line(), span.column() + 1),
                span.endLine(),
                source.characterOffset(span.endLine(), span.endColumn() + 1),
                source.line(span.line()) + (withNewline ? "\n" : ""));
    }

    private static byte[] withFinalNewline(byte[] bytes) {
        if (bytes.length > 0 && bytes[bytes.length - 1] == '\n') {
            return bytes;
        }
        byte[] ended = Arrays.copyOf(bytes, bytes.length + 1);
        ended[bytes.length] = '\n';
        return ended;
    }
}
