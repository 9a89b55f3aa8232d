package dev.ablate.vm.syntax.ast;

/** A range of source. Lines count from 1, columns from 0 and in UTF-8 bytes; the end is exclusive. */
public record Span(int line, int column, int endLine, int endColumn) {
    /** From the start of this span to the end of {@code last}. */
    public Span to(Span last) {
        return new Span(line, column, last.endLine, last.endColumn);
    }
}
