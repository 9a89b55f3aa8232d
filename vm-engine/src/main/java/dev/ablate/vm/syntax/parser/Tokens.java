package dev.ablate.vm.syntax.parser;

import dev.ablate.vm.syntax.SyntaxException;
import dev.ablate.vm.syntax.SyntaxException.Kind;
import dev.ablate.vm.syntax.Utf8;
import dev.ablate.vm.syntax.WarningListener;
import dev.ablate.vm.syntax.ast.Node;
import dev.ablate.vm.syntax.ast.Span;
import dev.ablate.vm.syntax.token.Token;
import dev.ablate.vm.syntax.token.TokenType;
import dev.ablate.vm.syntax.token.Tokenizer;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The parser's view of the tokens: lookahead, rewinding, and failures that point at them.
 *
 * <p>Valid source is read once, except that a statement starting with {@code match} or {@code with (}
 * may be read twice. Only when it is certain to fail does the parser {@link #probe} further, to find
 * the reason that CPython would give.
 */
final class Tokens {
    private static final int MAX_NESTING = 6000;

    /** Probes can nest; a fixed number of them keeps even a failing parse linear. */
    private static final int MAX_PROBES = 32;

    final byte[] source;
    final Tokenizer tokenizer;

    /** Whether a probe is under way. It takes the longest prefix that is an expression, as CPython's parser does. */
    boolean probing;

    private final Spellings spellings;
    private final boolean interactive;
    private final boolean impliesDedent;
    private Token[] tokens = new Token[256];
    private String[] identifiers = new String[tokens.length];

    /** The token at {@link #index}, once it has been looked at. */
    private @Nullable Token current;

    private int count;
    private int index;
    private int furthest;
    private int furthestBeforeProbes;
    private int nesting;
    private int probes;
    private boolean quiet;
    private boolean lineUnderWay;

    Tokens(byte[] source, WarningListener warnings, boolean interactive, boolean impliesDedent) {
        this.source = source;
        this.interactive = interactive;
        spellings = new Spellings(source);
        this.impliesDedent = impliesDedent;
        tokenizer = Tokenizer.of(source, warnings);
    }

    Token peek() {
        Token token = current;
        if (token == null) {
            token = peek(0);
            current = token;
        }
        return token;
    }

    Token peek(int ahead) {
        int wanted = index + ahead;
        while (wanted >= count) {
            fetch();
        }
        if (wanted > furthest) {
            furthest = wanted;
        }
        return tokens[wanted];
    }

    TokenType type() {
        return peek().type();
    }

    boolean at(TokenType type) {
        return peek().type() == type;
    }

    boolean at(TokenType first, TokenType second) {
        return at(first) && peek(1).type() == second;
    }

    boolean atSoftKeyword(String keyword) {
        Token token = peek();
        return token.type() == TokenType.NAME
                && token.end() - token.start() == keyword.length()
                && text(token).equals(keyword);
    }

    Token next() {
        Token token = peek();
        index++;
        current = null;
        return token;
    }

    Token previous() {
        return tokens[index - 1];
    }

    Token get(int mark) {
        return tokens[mark];
    }

    boolean accept(TokenType type) {
        if (peek().type() != type) {
            return false;
        }
        index++;
        current = null;
        return true;
    }

    Token expect(TokenType type) {
        if (!at(type)) {
            throw invalid();
        }
        return next();
    }

    /** As {@link #expect}, where nothing else could come. */
    void require(TokenType type, String spelling) {
        if (!accept(type)) {
            throw error(peek(), "expected '" + spelling + "'");
        }
    }

    String identifier() {
        expect(TokenType.NAME);
        return identifiers[index - 1];
    }

    String text(Token token) {
        return Utf8.decode(source, token.start(), token.end());
    }

    int mark() {
        return index;
    }

    void rewind(int mark) {
        index = mark;
        current = null;
    }

    /** From the start of a token to the end of the last one read. */
    Span from(Token first) {
        Token last = tokens[index - 1];
        return new Span(first.line(), first.column(), last.endLine(), last.endColumn());
    }

    /** As {@link #from}, leaving out the tokens that end a block. */
    Span blockFrom(Token first) {
        int last = index - 1;
        while (tokens[last].type() == TokenType.DEDENT || tokens[last].type() == TokenType.NEWLINE) {
            last--;
        }
        return new Span(first.line(), first.column(), tokens[last].endLine(), tokens[last].endColumn());
    }

    /** Counts one level of recursion that no bracket or indent bounds. */
    void descend() {
        if (++nesting > MAX_NESTING) {
            throw new SyntaxException(
                    Kind.MEMORY_ERROR, "Parser stack overflowed - Python source too complex to parse");
        }
    }

    void ascend() {
        nesting--;
    }

    /** Returns to an earlier place after a failure, for another reading. */
    void retry(int mark, int nestingThere) {
        index = mark;
        current = null;
        nesting = nestingThere;
        if (!probing && probes > 0) {
            furthest = furthestBeforeProbes;
            probes = 0;
        }
    }

    int nesting() {
        return nesting;
    }

    /** Reads on, and returns null, with nothing read, if the rule does not match. A failure with a reason passes through. */
    <T> @Nullable T probe(Supplier<T> rule) {
        if (quiet || probes >= MAX_PROBES) {
            return null;
        }
        if (probes++ == 0) {
            furthestBeforeProbes = furthest;
        }
        boolean probingBefore = probing;
        probing = true;
        try {
            return optional(rule);
        } finally {
            probing = probingBefore;
        }
    }

    /** As {@link #probe}, and no failure passes through. */
    <T> @Nullable T probeQuietly(Supplier<T> rule) {
        return probe(() -> {
            quiet = true;
            try {
                return rule.get();
            } finally {
                quiet = false;
            }
        });
    }

    /** Within a probe: reads a part that may turn out not to be there. */
    <T> @Nullable T optional(Supplier<T> rule) {
        int mark = index;
        int nestingBefore = nesting;
        try {
            return rule.get();
        } catch (Failure failure) {
            if (failure.reason != null) {
                throw failure;
            }
            retry(mark, nestingBefore);
            return null;
        }
    }

    Failure invalid() {
        return new Failure(Kind.SYNTAX_ERROR, null, tokens[furthest].span());
    }

    Failure error(Span span, String reason) {
        return quiet ? invalid() : new Failure(Kind.SYNTAX_ERROR, reason, span);
    }

    Failure error(Node node, String reason) {
        return error(node.span(), reason);
    }

    Failure error(Node first, Node last, String reason) {
        return error(first.span().to(last.span()), reason);
    }

    /** A failure at the last token that the tokenizer gave. */
    Failure errorAtLast(String reason) {
        return error(pointAt(tokens[count - 1]), reason);
    }

    /** A failure that reaches from a node into the last token that the tokenizer gave. */
    Failure errorFrom(Node first, String reason) {
        Span span = first.span();
        return error(new Span(span.line(), span.column(), tokenizer.line(), tokenizerColumn() - 1), reason);
    }

    Failure indentationError(String reason) {
        return new Failure(Kind.INDENTATION_ERROR, reason, pointAt(tokens[count - 1]));
    }

    /** Gives plain invalid syntax its place and message. */
    Failure explain(Failure failure) {
        if (failure.reason != null) {
            return failure;
        }
        Token token = tokens[probes > 0 ? furthestBeforeProbes : furthest];
        return switch (token.type()) {
            case INDENT -> indentationError("unexpected indent");
            case DEDENT -> indentationError("unexpected unindent");
            default -> error(token, "invalid syntax");
        };
    }

    private Span pointAt(Token token) {
        return token.column() >= 0 ? token.span() : new Span(token.line(), tokenizerColumn() - 1, token.line(), -2);
    }

    private int tokenizerColumn() {
        return tokenizer.position() - tokenizer.lineStart();
    }

    private void fetch() {
        Token token = tokenizer.next();
        if (count == tokens.length) {
            tokens = Arrays.copyOf(tokens, 2 * count);
            identifiers = Arrays.copyOf(identifiers, 2 * count);
        }
        if (token.type() == TokenType.NAME) {
            Spellings.Spelling spelling = spellings.of(token.start(), token.end());
            identifiers[count] = spelling.identifier();
            token = spelling.type() == TokenType.NAME ? token : token.withType(spelling.type());
        }
        if (interactive) {
            token = endInteractiveLine(token);
        }
        tokens[count++] = token;
    }

    /** At a prompt, the end of input also ends the line and the open blocks. */
    private Token endInteractiveLine(Token token) {
        lineUnderWay = token.type() != TokenType.ENDMARKER || !lineUnderWay;
        if (lineUnderWay) {
            return token;
        }
        if (impliesDedent) {
            tokenizer.closeBlocks();
        }
        return token.withType(TokenType.NEWLINE);
    }
}
