package dev.ablate.vm.syntax.token;

import dev.ablate.vm.syntax.SyntaxException;
import dev.ablate.vm.syntax.WarningListener;
import org.jspecify.annotations.Nullable;

/** An f-string that the tokenizer is inside (PEP 701). It alternates between text and replacement fields. */
final class FString {
    private static final int MAX_NESTING = 150;
    private static final int MAX_FIELD_NESTING = 3;

    final @Nullable FString outer;

    /** Whether text comes next, be it a format spec, or else the tokens of an expression. */
    boolean inText = true;

    /** Whether the last text ended in a doubled brace, which stands for one. */
    boolean endedInDoubledBrace;

    private final Cursor in;
    private final WarningListener warnings;
    private final int nesting;
    private final int quote;
    private final int quoteCount;
    private final boolean raw;
    private final int start;
    private final int line;
    private final int lineStart;
    private boolean inFormatSpec;

    /** Open brackets of any kind, the braces of fields included. */
    private int brackets;

    /** Open fields: more than one inside a format spec. */
    private int fields;

    /** Call after reading the opening quotes. */
    FString(@Nullable FString outer, Cursor in, WarningListener warnings, int start, int quoteCount, boolean raw) {
        this.outer = outer;
        this.in = in;
        this.warnings = warnings;
        this.start = start;
        this.quoteCount = quoteCount;
        this.raw = raw;
        quote = in.buffer[in.position - 1];
        line = in.line;
        lineStart = in.lineStart;
        nesting = outer == null ? 1 : outer.nesting + 1;
        if (nesting >= MAX_NESTING) {
            throw in.error("too many nested f-strings");
        }
    }

    boolean isQuotedBy(int otherQuote, int count) {
        return quote == otherQuote && quoteCount == count;
    }

    /** Whether the innermost open bracket is the brace of a field. */
    boolean isAtFieldLevel() {
        return fields > 0 && brackets == fields;
    }

    void openBracket() {
        brackets++;
    }

    void rejectSingleBrace(char closer) {
        if (closer == '}' && brackets == 0) {
            throw in.error("f-string: single '}' is not allowed");
        }
    }

    void closeBracket(char closer) {
        if (brackets == 0) {
            throw in.error("f-string: unmatched '" + closer + "'");
        }
        if (closer == '}' && isAtFieldLevel()) {
            fields--;
            inText = true;
            inFormatSpec = false;
        }
        brackets--;
    }

    void startFormatSpec() {
        inText = true;
        inFormatSpec = true;
    }

    /** Switches to an expression if a field starts here. */
    boolean tryOpenField() {
        if (in.peek() != '{' || (in.peek(1) == '{' && !inFormatSpec)) {
            return false;
        }
        if (++fields > MAX_FIELD_NESTING) {
            throw in.error("f-string: expressions nested too deeply");
        }
        inText = false;
        inFormatSpec = false;
        return true;
    }

    /** Reads the closing quotes if they come next. */
    boolean tryClose() {
        if (!atClosingQuotes()) {
            return false;
        }
        in.position += quoteCount;
        return true;
    }

    /** Reads text up to a brace or the closing quotes. */
    void scanText() {
        endedInDoubledBrace = false;
        boolean inCharacterName = false;
        while (!atClosingQuotes() && !tryOpenField()) {
            int c = in.peek();
            if (c == Cursor.EOF || (c == '\n' && quoteCount == 1)) {
                if (c == Cursor.EOF || !inFormatSpec) {
                    throw unterminated();
                }
                leaveText();
                return;
            }
            if (c == '}' && inCharacterName) {
                in.position++;
                return;
            }
            if (c == '{' || (c == '}' && in.peek(1) == '}' && fields == 0)) {
                in.position += 2;
                endedInDoubledBrace = true;
                return;
            }
            if (c == '}') {
                leaveText();
                return;
            }
            in.position++;
            if (c == '\\') {
                inCharacterName |= skipEscape();
            }
        }
    }

    private void leaveText() {
        inText = false;
        inFormatSpec = false;
    }

    private boolean atClosingQuotes() {
        return in.peek() == quote && (quoteCount == 1 || (in.peek(1) == quote && in.peek(2) == quote));
    }

    /** Returns whether the escape opens the name of a character. */
    private boolean skipEscape() {
        in.accept('\r');
        int c = in.peek();
        if (c != '{' && c != '}') {
            return in.next() == 'N' && !raw && in.accept('{');
        }
        if (!raw) {
            String message = "invalid escape sequence '\\" + (char) c + "'";
            if (!warnings.warn(WarningListener.Category.SYNTAX_WARNING, message, in.line)) {
                in.position++;
                throw in.error(message);
            }
        }
        return false;
    }

    private SyntaxException unterminated() {
        String kind = quoteCount == 3 ? "triple-quoted f-string" : "f-string";
        return in.errorAt(
                "unterminated " + kind + " literal (detected at line " + in.line + ")", line, lineStart, start + 1);
    }
}
