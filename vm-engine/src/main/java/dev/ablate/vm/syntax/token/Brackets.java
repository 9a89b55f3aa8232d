package dev.ablate.vm.syntax.token;

import dev.ablate.vm.syntax.SyntaxException;
import dev.ablate.vm.syntax.Utf8;

/** The brackets that are open, and where each was opened. */
final class Brackets {
    private static final int MAX_DEPTH = 200;

    private final Cursor in;
    private final int[] lines = new int[MAX_DEPTH];
    private final int[] lineStarts = new int[MAX_DEPTH];
    private final int[] positions = new int[MAX_DEPTH];
    private final char[] openers = new char[MAX_DEPTH];
    int depth;

    Brackets(Cursor in) {
        this.in = in;
    }

    /** Call after reading the bracket. */
    void open(int opener) {
        if (depth == MAX_DEPTH) {
            throw in.error("too many nested parentheses");
        }
        lines[depth] = in.line;
        lineStarts[depth] = in.lineStart;
        positions[depth] = in.position;
        openers[depth++] = (char) opener;
    }

    /** Fails unless {@code closer} matches the innermost bracket, which may be that of an f-string's field. */
    void check(char closer, boolean innermostIsField) {
        if (depth == 0) {
            throw in.error("unmatched '" + closer + "'");
        }
        char opener = openers[depth - 1];
        if (closer == (opener == '(' ? ')' : opener == '[' ? ']' : '}')) {
            return;
        }
        if (innermostIsField) {
            throw in.error("f-string: unmatched '" + closer + "'");
        }
        throw in.error("closing parenthesis '" + closer + "' does not match opening parenthesis '" + opener + "'"
                + (innermostLine() == in.line ? "" : " on line " + innermostLine()));
    }

    int innermostLine() {
        return lines[depth - 1];
    }

    SyntaxException neverClosed() {
        int top = depth - 1;
        return new SyntaxException(
                SyntaxException.Kind.SYNTAX_ERROR,
                "'" + openers[top] + "' was never closed",
                lines[top],
                Utf8.countCharacters(in.buffer, lineStarts[top], positions[top]),
                lines[top],
                0,
                in.textOfLine(lineStarts[top]));
    }
}
