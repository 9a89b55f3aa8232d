package dev.ablate.vm.syntax.token;

import dev.ablate.vm.syntax.SyntaxException;
import dev.ablate.vm.syntax.SyntaxException.Kind;
import dev.ablate.vm.syntax.Utf8;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The tokenizer's place in its input. It takes in a new line only when asked for a byte of it. */
final class Cursor {
    static final int EOF = -1;

    byte[] buffer;
    int position;

    /** The end of the current line. */
    int limit;

    int lineStart;
    int line;
    boolean exhausted;
    boolean implicitNewline;

    /** Whether a token or f-string is under way, so that a reader's earlier lines must stay in the buffer. */
    boolean keepsLines;

    private final @Nullable LineReader reader;

    Cursor(byte[] source) {
        buffer = source;
        reader = null;
    }

    Cursor(LineReader reader) {
        buffer = new byte[256];
        this.reader = reader;
    }

    boolean isStreaming() {
        return reader != null;
    }

    int peek() {
        return position < limit || nextLine() ? buffer[position] & 0xFF : EOF;
    }

    /** Looks ahead within the current line. */
    int peek(int ahead) {
        return position + ahead < limit ? buffer[position + ahead] & 0xFF : EOF;
    }

    int next() {
        return position < limit || nextLine() ? buffer[position++] & 0xFF : EOF;
    }

    boolean accept(int c) {
        if (peek() != c) {
            return false;
        }
        position++;
        return true;
    }

    /** Moves to the next quote, backslash or line feed. */
    void skipOrdinaryText(int quote) {
        byte[] bytes = buffer;
        int i = position;
        while (i < limit && bytes[i] != quote && bytes[i] != '\\' && bytes[i] != '\n') {
            i++;
        }
        position = i;
    }

    int column() {
        return position - lineStart;
    }

    /** An error that points at the last byte read. */
    SyntaxException error(String message) {
        return errorAt(message, line, lineStart, position);
    }

    /** An error that points at the byte before {@code after}, in the line that starts at {@code start}. */
    SyntaxException errorAt(String message, int errorLine, int start, int after) {
        int offset = Utf8.countCharacters(buffer, start, after);
        return new SyntaxException(Kind.SYNTAX_ERROR, message, errorLine, offset, errorLine, offset, textOfLine(start));
    }

    String textOfLine(int start) {
        int end = start;
        while (end < limit && buffer[end] != '\n') {
            end++;
        }
        return Utf8.decode(buffer, start, end);
    }

    private boolean nextLine() {
        if (exhausted) {
            return false;
        }
        if (reader == null) {
            byte[] bytes = buffer;
            int end = limit;
            while (end < bytes.length && bytes[end] != '\n') {
                end++;
            }
            limit = Math.min(end + 1, bytes.length);
        } else {
            append(reader.readLine());
        }
        if (position == limit) {
            exhausted = true;
            return false;
        }
        lineStart = position;
        line++;
        if (reader != null) {
            rejectNullBytes();
        }
        return true;
    }

    private void append(byte[] text) {
        if (text.length == 0) {
            return;
        }
        if (!keepsLines) {
            position = 0;
            limit = 0;
        }
        if (limit + text.length >= buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.max(limit + text.length + 1, 2 * buffer.length));
        }
        System.arraycopy(text, 0, buffer, limit, text.length);
        limit += text.length;
        implicitNewline = buffer[limit - 1] != '\n';
        if (implicitNewline) {
            buffer[limit++] = '\n';
        }
    }

    private void rejectNullBytes() {
        for (int i = lineStart; i < limit; i++) {
            if (buffer[i] == 0) {
                throw error("source code cannot contain null bytes");
            }
        }
    }
}
