package dev.ablate.vm.syntax;

import org.jspecify.annotations.Nullable;

/** Source that Python rejects. Its fields are the attributes of Python's {@code SyntaxError}. */
public final class SyntaxException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The Python exception to raise. The last two have a message and no position. */
    public enum Kind {
        SYNTAX_ERROR,
        INDENTATION_ERROR,
        TAB_ERROR,
        RECURSION_ERROR,
        MEMORY_ERROR
    }

    private final Kind kind;
    private final String message;
    private final int line;
    private final int offset;
    private final int endLine;
    private final int endOffset;
    private final @Nullable String text;

    public SyntaxException(
            Kind kind, String message, int line, int offset, int endLine, int endOffset, @Nullable String text) {
        super(message, null, false, false);
        this.kind = kind;
        this.message = message;
        this.line = line;
        this.offset = offset;
        this.endLine = endLine;
        this.endOffset = endOffset;
        this.text = text;
    }

    /** An error of the source as a whole, whose line is 0. */
    public SyntaxException(Kind kind, String message) {
        this(kind, message, 0, 0, 0, 0, null);
    }

    /** Source that is not in its declared encoding. CPython places that at line 0, offset -1. */
    public static SyntaxException undecodable(String message) {
        return new SyntaxException(Kind.SYNTAX_ERROR, message, 0, -1, 0, 0, null);
    }

    public Kind kind() {
        return kind;
    }

    @Override
    public String getMessage() {
        return message;
    }

    /** Counts from 1; 0 if the error has no position. */
    public int line() {
        return line;
    }

    /** The column in characters, counting from 1. */
    public int offset() {
        return offset;
    }

    public int endLine() {
        return endLine;
    }

    /** As {@link #offset}, and exclusive; 0 or -1 if unknown. */
    public int endOffset() {
        return endOffset;
    }

    /** The line of source, if there is one. */
    public @Nullable String text() {
        return text;
    }
}
