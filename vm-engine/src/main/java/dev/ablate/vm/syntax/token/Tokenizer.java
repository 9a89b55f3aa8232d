package dev.ablate.vm.syntax.token;

import dev.ablate.vm.syntax.SourceCharacters;
import dev.ablate.vm.syntax.SyntaxException;
import dev.ablate.vm.syntax.Utf8;
import dev.ablate.vm.syntax.WarningListener;
import org.jspecify.annotations.Nullable;

/** Turns source into tokens, one at a time. Every keyword is a {@link TokenType#NAME} here. */
public final class Tokenizer {
    private static final boolean[] NAME_BYTES = new boolean[256];

    static {
        for (int c = 0; c < NAME_BYTES.length; c++) {
            NAME_BYTES[c] = c >= 0x80 || c == '_' || Character.isLetterOrDigit(c);
        }
    }

    private final Cursor in;
    private final WarningListener warnings;
    private final boolean extraTokens;
    private final Brackets brackets;
    private final Layout layout;
    private final NumberScanner numbers;
    private @Nullable FString fstring;
    private boolean atLineStart = true;
    private boolean blankLine;
    private int start;
    private int startLine;
    private int startColumn;

    private Tokenizer(Cursor in, boolean extraTokens, WarningListener warnings) {
        this.in = in;
        this.warnings = warnings;
        this.extraTokens = extraTokens;
        brackets = new Brackets(in);
        layout = new Layout(in, brackets);
        numbers = new NumberScanner(in, warnings, extraTokens);
    }

    /** A tokenizer of a whole source, whose {@link #buffer} is {@code source}. */
    public static Tokenizer of(byte[] source, WarningListener warnings) {
        return new Tokenizer(new Cursor(source), false, warnings);
    }

    /**
     * A tokenizer that reads no line before it needs it.
     *
     * @param extraTokens whether to give comments and NL, and to let pass what only a parser minds
     */
    public static Tokenizer reading(LineReader reader, boolean extraTokens, WarningListener warnings) {
        return new Tokenizer(new Cursor(reader), extraTokens, warnings);
    }

    /** Numbers the first line. Call it before the first token. */
    public void startAtLine(int line) {
        in.line = line - 1;
    }

    /** Holds at least the lines of the last token. */
    public byte[] buffer() {
        return in.buffer;
    }

    /** Where in the buffer the next token is looked for. */
    public int position() {
        return in.position;
    }

    public int line() {
        return in.line;
    }

    /** Where the current line starts in the buffer. */
    public int lineStart() {
        return in.lineStart;
    }

    /** Where the current line ends in the buffer, without a line feed that the tokenizer added. */
    public int lineEnd() {
        return Math.max(in.lineStart, in.implicitNewline ? in.limit - 1 : in.limit);
    }

    /** Whether the current line came without a line feed. */
    public boolean hasImplicitNewline() {
        return in.implicitNewline;
    }

    /** Whether the end of input has been seen. */
    public boolean isExhausted() {
        return in.exhausted;
    }

    /** Makes the next tokens close every open block. */
    public void closeBlocks() {
        layout.closeBlocks();
    }

    /** Reads the rest of the source after the parser failed, for an error that explains that failure better. */
    public @Nullable SyntaxException findLaterError() {
        int failedLine = in.line;
        try {
            Token token;
            do {
                token = next();
            } while (token.type() != TokenType.ENDMARKER);
            return null;
        } catch (SyntaxException error) {
            if (fstring != null) {
                return null;
            }
            if (!layout.failed) {
                return error;
            }
            return brackets.depth > 0 && brackets.innermostLine() < failedLine ? brackets.neverClosed() : null;
        }
    }

    /** The next token; at the end, always the end marker. */
    public Token next() {
        FString current = fstring;
        if (current != null && current.inText && !current.tryOpenField()) {
            return fstringText(current);
        }
        while (true) {
            in.keepsLines = current != null;
            if (atLineStart) {
                atLineStart = false;
                blankLine = layout.startLine();
            }
            if (layout.pending != 0) {
                return indentation();
            }
            int c = in.peek();
            while (c == ' ' || c == '\t' || c == '\f') {
                in.position++;
                c = in.peek();
            }
            beginToken();
            if (c == '#') {
                c = skipComment();
                if (extraTokens) {
                    return token(TokenType.COMMENT);
                }
            }
            if (c == '\r') {
                in.position++;
                c = in.peek();
            }
            if (c == '\n') {
                in.position++;
                atLineStart = true;
                if (!blankLine && brackets.depth == 0) {
                    return token(TokenType.NEWLINE, in.position - 1);
                }
                if (extraTokens) {
                    return token(TokenType.NL);
                }
            } else if (c == '\\') {
                in.position++;
                layout.continueLine();
            } else {
                return c == Cursor.EOF ? endMarker() : tokenStartingWith(c);
            }
        }
    }

    static boolean isNameByte(int c) {
        return c >= 0 && NAME_BYTES[c];
    }

    private void beginToken() {
        in.keepsLines = true;
        start = in.position;
        startLine = in.line;
        startColumn = start - in.lineStart;
    }

    private Token token(TokenType type) {
        return token(type, in.position);
    }

    private Token token(TokenType type, int end) {
        return new Token(type, start, end, startLine, startColumn, in.line, in.position - in.lineStart, brackets.depth);
    }

    private Token textless(TokenType type) {
        return new Token(type, in.position, in.position, in.line, -1, in.line, -1, brackets.depth);
    }

    private Token endMarker() {
        if (brackets.depth > 0) {
            in.keepsLines = fstring != null;
            throw layout.unexpectedEnd();
        }
        return textless(TokenType.ENDMARKER);
    }

    private Token indentation() {
        boolean indent = layout.pending > 0;
        layout.pending += indent ? -1 : 1;
        TokenType type = indent ? TokenType.INDENT : TokenType.DEDENT;
        if (!extraTokens) {
            return textless(type);
        }
        beginToken();
        if (indent) {
            start = in.lineStart;
            startColumn = 0;
        }
        return token(type);
    }

    private int skipComment() {
        byte[] buffer = in.buffer;
        int end = in.position;
        while (end < in.limit && buffer[end] != '\n' && buffer[end] != '\r') {
            end++;
        }
        in.position = end;
        return in.peek();
    }

    private Token tokenStartingWith(int c) {
        blankLine = false;
        if (NumberScanner.isDigit(c) || (c == '.' && NumberScanner.isDigit(in.peek(1)))) {
            numbers.scan();
            return token(TokenType.NUMBER);
        }
        // As in CPython, a stray carriage return takes the next letter with it, as an unknown operator.
        if (NAME_BYTES[c] && (start == in.position || c >= 0x80)) {
            return nameOrPrefixedString();
        }
        if (c == '"' || c == '\'') {
            return string(c);
        }
        in.position++;
        return token(operator(c));
    }

    private Token nameOrPrefixedString() {
        byte[] buffer = in.buffer;
        int limit = in.limit;
        int nameStart = in.position;
        int end = nameStart;
        int allBits = 0;
        while (end < limit && NAME_BYTES[buffer[end] & 0xFF]) {
            allBits |= buffer[end++];
        }
        in.position = end;
        int c = in.peek();
        if ((c == '"' || c == '\'') && end - nameStart <= 2) {
            int first = buffer[nameStart] | 0x20;
            int last = buffer[end - 1] | 0x20;
            boolean single = end - nameStart == 1;
            // The letter beside an r, or the only letter.
            int letter = single ? first : first == 'r' ? last : last == 'r' ? first : 0;
            if (letter == 'f') {
                fstring = new FString(fstring, in, warnings, start, openingQuotes(c), !single);
                return token(TokenType.FSTRING_START);
            }
            if (letter == 'b' || (single && (letter == 'r' || letter == 'u'))) {
                return string(c);
            }
        }
        if (allBits < 0 && !extraTokens) {
            checkIdentifier(nameStart, end);
        }
        return token(TokenType.NAME);
    }

    private void checkIdentifier(int nameStart, int end) {
        int malformed = Utf8.findMalformed(in.buffer, nameStart, end);
        if (malformed >= 0) {
            throw in.error("(unicode error) " + Utf8.describeMalformed(in.buffer, nameStart, malformed, end));
        }
        int i = nameStart;
        while (i < end) {
            int length = Utf8.sequenceLength(in.buffer, i, end);
            int c = Utf8.codePoint(in.buffer, i, length);
            if (!(i == nameStart ? SourceCharacters.isIdentifierStart(c) : SourceCharacters.isIdentifierPart(c))) {
                in.position = i + length;
                throw invalidCharacter(c);
            }
            i += length;
        }
    }

    private SyntaxException invalidCharacter(int c) {
        return in.error(
                SourceCharacters.isPrintable(c)
                        ? String.format("invalid character '%c' (U+%04X)", c, c)
                        : String.format("invalid non-printable character U+%04X", c));
    }

    private int openingQuotes(int quote) {
        int count = in.peek(1) == quote && in.peek(2) == quote ? 3 : 1;
        in.position += count;
        return count;
    }

    private Token string(int quote) {
        int quoteCount = openingQuotes(quote);
        int closing = 0;
        while (closing < quoteCount) {
            if (closing == 0) {
                in.skipOrdinaryText(quote);
            }
            int c = in.next();
            if (c == Cursor.EOF || (c == '\n' && quoteCount == 1)) {
                throw unterminatedString(quote, quoteCount);
            }
            closing = c == quote ? closing + 1 : 0;
            if (c == '\\' && in.next() == '\r') {
                in.next();
            }
        }
        return token(TokenType.STRING);
    }

    private SyntaxException unterminatedString(int quote, int quoteCount) {
        String kind = quoteCount == 3 ? "triple-quoted string" : "string";
        String message = fstring != null && fstring.isQuotedBy(quote, quoteCount)
                ? "f-string: expecting '}'"
                : "unterminated " + kind + " literal (detected at line " + in.line + ")";
        return in.errorAt(message, startLine, start - startColumn, start + 1);
    }

    private Token fstringText(FString current) {
        beginToken();
        if (current.tryClose()) {
            fstring = current.outer;
            return token(TokenType.FSTRING_END);
        }
        current.scanText();
        return token(TokenType.FSTRING_MIDDLE, current.endedInDoubledBrace ? in.position - 1 : in.position);
    }

    private TokenType operator(int c) {
        return switch (c) {
            case '(' -> open(c, TokenType.LPAR);
            case '[' -> open(c, TokenType.LSQB);
            case '{' -> open(c, TokenType.LBRACE);
            case ')' -> close(')', TokenType.RPAR);
            case ']' -> close(']', TokenType.RSQB);
            case '}' -> close('}', TokenType.RBRACE);
            case ',' -> TokenType.COMMA;
            case ';' -> TokenType.SEMI;
            case '~' -> TokenType.TILDE;
            case '.' -> dotOrEllipsis();
            case ':' -> colon();
            case '=' -> orWithEqual(TokenType.EQUAL, TokenType.EQEQUAL);
            case '!' -> orWithEqual(TokenType.EXCLAMATION, TokenType.NOTEQUAL);
            case '+' -> orWithEqual(TokenType.PLUS, TokenType.PLUSEQUAL);
            case '%' -> orWithEqual(TokenType.PERCENT, TokenType.PERCENTEQUAL);
            case '&' -> orWithEqual(TokenType.AMPER, TokenType.AMPEREQUAL);
            case '|' -> orWithEqual(TokenType.VBAR, TokenType.VBAREQUAL);
            case '^' -> orWithEqual(TokenType.CIRCUMFLEX, TokenType.CIRCUMFLEXEQUAL);
            case '@' -> orWithEqual(TokenType.AT, TokenType.ATEQUAL);
            case '-' -> in.accept('>') ? TokenType.RARROW : orWithEqual(TokenType.MINUS, TokenType.MINEQUAL);
            case '*' ->
                in.accept('*')
                        ? orWithEqual(TokenType.DOUBLESTAR, TokenType.DOUBLESTAREQUAL)
                        : orWithEqual(TokenType.STAR, TokenType.STAREQUAL);
            case '/' ->
                in.accept('/')
                        ? orWithEqual(TokenType.DOUBLESLASH, TokenType.DOUBLESLASHEQUAL)
                        : orWithEqual(TokenType.SLASH, TokenType.SLASHEQUAL);
            case '>' ->
                in.accept('>')
                        ? orWithEqual(TokenType.RIGHTSHIFT, TokenType.RIGHTSHIFTEQUAL)
                        : orWithEqual(TokenType.GREATER, TokenType.GREATEREQUAL);
            case '<' -> {
                if (in.accept('>')) {
                    yield TokenType.NOTEQUAL;
                }
                yield in.accept('<')
                        ? orWithEqual(TokenType.LEFTSHIFT, TokenType.LEFTSHIFTEQUAL)
                        : orWithEqual(TokenType.LESS, TokenType.LESSEQUAL);
            }
            default -> {
                if (!SourceCharacters.isPrintable(c)) {
                    throw invalidCharacter(c);
                }
                yield TokenType.OP;
            }
        };
    }

    private TokenType orWithEqual(TokenType plain, TokenType withEqual) {
        return in.accept('=') ? withEqual : plain;
    }

    private TokenType dotOrEllipsis() {
        if (in.peek(0) != '.' || in.peek(1) != '.') {
            return TokenType.DOT;
        }
        in.position += 2;
        return TokenType.ELLIPSIS;
    }

    private TokenType colon() {
        if (fstring == null || !fstring.isAtFieldLevel()) {
            return orWithEqual(TokenType.COLON, TokenType.COLONEQUAL);
        }
        fstring.startFormatSpec();
        return TokenType.COLON;
    }

    private TokenType open(int opener, TokenType type) {
        brackets.open(opener);
        if (fstring != null) {
            fstring.openBracket();
        }
        return type;
    }

    private TokenType close(char closer, TokenType type) {
        if (fstring != null) {
            fstring.rejectSingleBrace(closer);
        }
        if (!extraTokens) {
            brackets.check(closer, fstring != null && fstring.isAtFieldLevel());
        }
        brackets.depth = Math.max(0, brackets.depth - 1);
        if (fstring != null) {
            fstring.closeBracket(closer);
        }
        return type;
    }
}
