package dev.ablate.vm.syntax.parser;

import dev.ablate.vm.syntax.SyntaxException;
import dev.ablate.vm.syntax.ast.Span;
import org.jspecify.annotations.Nullable;

/** Unwinds the parser. It becomes a {@link SyntaxException} unless another reading of the source succeeds. */
final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Null for plain invalid syntax, which is reported at the furthest token that the parser looked at. */
    final @Nullable String reason;

    final SyntaxException.Kind kind;
    final transient Span span;

    Failure(SyntaxException.Kind kind, @Nullable String reason, Span span) {
        super(null, null, false, false);
        this.kind = kind;
        this.reason = reason;
        this.span = span;
    }

    /** Of the failures of two readings, the one to report. */
    Failure orElse(Failure later) {
        return reason != null ? this : later;
    }
}
