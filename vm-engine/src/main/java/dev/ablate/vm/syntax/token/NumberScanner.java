package dev.ablate.vm.syntax.token;

import dev.ablate.vm.syntax.SyntaxException;
import dev.ablate.vm.syntax.Utf8;
import dev.ablate.vm.syntax.WarningListener;
import java.util.Arrays;

/** Finds the end of a numeric literal, and what is wrong with it. */
final class NumberScanner {
    /** Keywords that may follow a number without a space, as in {@code 1if x else 2}, with a warning. */
    private static final String[] ADJACENT_KEYWORDS = {"and", "else", "for", "not", "or"};

    private final Cursor in;
    private final WarningListener warnings;
    private final boolean tolerant;

    /** A tolerant scanner lets leading zeros and a directly following name pass. */
    NumberScanner(Cursor in, WarningListener warnings, boolean tolerant) {
        this.in = in;
        this.warnings = warnings;
        this.tolerant = tolerant;
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    /** Call at a digit, or at a point before a digit. */
    void scan() {
        int prefix = in.peek() == '0' ? in.peek(1) | 0x20 : 0;
        switch (prefix) {
            case 'x' -> prefixed(16, "hexadecimal");
            case 'o' -> prefixed(8, "octal");
            case 'b' -> prefixed(2, "binary");
            default -> decimal();
        }
    }

    private void prefixed(int radix, String kind) {
        in.position += 2;
        do {
            in.accept('_');
            int start = in.position;
            while (in.peek() < 0x80 && Character.digit(in.peek(), radix) >= 0) {
                in.position++;
            }
            if (isDigit(in.peek())) {
                throw in.error("invalid digit '" + (char) in.next() + "' in " + kind + " literal");
            }
            if (in.position == start) {
                throw invalid(kind);
            }
        } while (in.peek() == '_');
        checkEnd(kind);
    }

    private void decimal() {
        int start = in.position;
        digits();
        int integerEnd = in.position;
        if (in.accept('.')) {
            digits();
        }
        boolean beforeE = (in.peek() | 0x20) == 'e';
        if (beforeE) {
            exponent();
        }
        if ((in.peek() | 0x20) == 'j') {
            in.position++;
            checkEnd("imaginary");
            return;
        }
        if (in.position == integerEnd && !beforeE && in.buffer[start] == '0' && !tolerant) {
            rejectLeadingZeros(start);
        }
        checkEnd("decimal");
    }

    private void exponent() {
        int after = in.peek(1);
        if (after == '+' || after == '-') {
            in.position += 2;
            if (!isDigit(in.peek())) {
                throw invalid("decimal");
            }
        } else if (isDigit(after)) {
            in.position++;
        }
        digits();
    }

    private void digits() {
        while (isDigit(in.peek())) {
            in.position++;
            if (in.accept('_') && !isDigit(in.peek())) {
                throw invalid("decimal");
            }
        }
    }

    private void rejectLeadingZeros(int start) {
        for (int i = start; i < in.position; i++) {
            if (in.buffer[i] != '0' && in.buffer[i] != '_') {
                throw new SyntaxException(
                        SyntaxException.Kind.SYNTAX_ERROR,
                        "leading zeros in decimal integer literals are not permitted; use an 0o prefix for octal integers",
                        in.line,
                        Utf8.countCharacters(in.buffer, in.lineStart, start + 1),
                        in.line,
                        Utf8.countCharacters(in.buffer, in.lineStart, i + 1),
                        in.textOfLine(in.lineStart));
            }
        }
    }

    private void checkEnd(String kind) {
        int c = in.peek();
        if (tolerant || c >= 0x80 || !Tokenizer.isNameByte(c)) {
            return;
        }
        if (!atKeyword()
                || !warnings.warn(WarningListener.Category.SYNTAX_WARNING, "invalid " + kind + " literal", in.line)) {
            throw invalid(kind);
        }
    }

    private boolean atKeyword() {
        if (in.peek() == 'i') {
            return in.peek(1) == 'f' || in.peek(1) == 'n' || in.peek(1) == 's';
        }
        int length = 0;
        while (Tokenizer.isNameByte(in.peek(length))) {
            length++;
        }
        return Arrays.asList(ADJACENT_KEYWORDS).contains(Utf8.decode(in.buffer, in.position, in.position + length));
    }

    private SyntaxException invalid(String kind) {
        return in.error("invalid " + kind + " literal");
    }
}
