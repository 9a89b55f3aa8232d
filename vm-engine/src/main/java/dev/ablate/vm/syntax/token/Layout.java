package dev.ablate.vm.syntax.token;

import dev.ablate.vm.syntax.SyntaxException;
import dev.ablate.vm.syntax.SyntaxException.Kind;
import dev.ablate.vm.syntax.Utf8;

/** Indentation and line continuation. */
final class Layout {
    private static final int MAX_INDENTS = 100;
    private static final int TAB_SIZE = 8;

    private final Cursor in;
    private final Brackets brackets;
    private final int[] widths = new int[MAX_INDENTS];

    /** The same indents with a tab as one column. Both must agree, or the meaning depends on the size of a tab. */
    private final int[] narrowWidths = new int[MAX_INDENTS];

    private int level;

    /** INDENT tokens to give if positive, DEDENT tokens if negative. */
    int pending;

    /** Whether an error came from here, not from a malformed token. */
    boolean failed;

    Layout(Cursor in, Brackets brackets) {
        this.in = in;
        this.brackets = brackets;
    }

    /** Reads the indentation of a line, and returns whether the line is blank. */
    boolean startLine() {
        int width = 0;
        int narrowWidth = 0;
        int widthAtBackslash = 0;
        int c = in.peek();
        while (c == ' ' || c == '\t' || c == '\f' || c == '\\') {
            in.position++;
            if (c == '\\') {
                widthAtBackslash = widthAtBackslash == 0 ? width : widthAtBackslash;
                continueLine();
            } else {
                width = c == ' ' ? width + 1 : c == '\t' ? (width / TAB_SIZE + 1) * TAB_SIZE : 0;
                narrowWidth = c == '\f' ? 0 : narrowWidth + 1;
            }
            c = in.peek();
        }
        boolean blank = c == '#' || c == '\n' || c == '\r';
        if (!blank && brackets.depth == 0) {
            indentTo(
                    widthAtBackslash == 0 ? width : widthAtBackslash,
                    widthAtBackslash == 0 ? narrowWidth : widthAtBackslash);
        }
        return blank;
    }

    /** Call after reading a backslash. */
    void continueLine() {
        in.accept('\r');
        if (in.next() != '\n') {
            throw error(Kind.SYNTAX_ERROR, "unexpected character after line continuation character", in.column(), 0);
        }
        if (in.peek() == Cursor.EOF) {
            throw unexpectedEnd();
        }
    }

    void closeBlocks() {
        pending = -level;
        level = 0;
    }

    SyntaxException unexpectedEnd() {
        failed = true;
        if (in.isStreaming()) {
            int offset = in.keepsLines ? in.limit : 0;
            return new SyntaxException(
                    Kind.SYNTAX_ERROR, "unexpected EOF in multi-line statement", in.line, offset, in.line, 0, null);
        }
        return brackets.depth > 0
                ? brackets.neverClosed()
                : error(Kind.SYNTAX_ERROR, "unexpected EOF while parsing", in.column(), -1);
    }

    private void indentTo(int width, int narrowWidth) {
        if (width > widths[level]) {
            if (level + 1 == MAX_INDENTS) {
                throw error(Kind.INDENTATION_ERROR, "too many levels of indentation", 1, 0);
            }
            if (narrowWidth <= narrowWidths[level]) {
                throw tabError();
            }
            pending++;
            level++;
            widths[level] = width;
            narrowWidths[level] = narrowWidth;
            return;
        }
        while (width < widths[level]) {
            pending--;
            level--;
        }
        if (width != widths[level]) {
            throw error(
                    Kind.INDENTATION_ERROR,
                    "unindent does not match any outer indentation level",
                    in.limit - in.lineStart,
                    -1);
        }
        if (narrowWidth != narrowWidths[level]) {
            throw tabError();
        }
    }

    private SyntaxException tabError() {
        return error(Kind.TAB_ERROR, "inconsistent use of tabs and spaces in indentation", 1, 0);
    }

    private SyntaxException error(Kind kind, String message, int byteOffset, int endOffset) {
        failed = true;
        if (in.isStreaming()) {
            int offset = Utf8.countCharacters(in.buffer, 0, in.limit);
            return new SyntaxException(kind, message, in.line, offset, 0, 0, Utf8.decode(in.buffer, 0, in.limit - 1));
        }
        int offset = Utf8.countCharacters(in.buffer, in.lineStart, in.lineStart + byteOffset);
        return new SyntaxException(
                kind, message, in.line, offset, in.line, endOffset, Utf8.decode(in.buffer, in.lineStart, in.limit));
    }
}
