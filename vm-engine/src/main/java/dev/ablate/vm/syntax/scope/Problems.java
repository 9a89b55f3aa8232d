package dev.ablate.vm.syntax.scope;

import dev.ablate.vm.syntax.Source;
import dev.ablate.vm.syntax.SyntaxException;
import dev.ablate.vm.syntax.WarningListener;
import dev.ablate.vm.syntax.ast.Context;
import dev.ablate.vm.syntax.ast.Node;
import dev.ablate.vm.syntax.ast.Span;
import org.jspecify.annotations.Nullable;

/** Makes the analysis's errors and warnings. As in CPython, a fault in names is reported before any other. */
final class Problems {
    private static final String DEBUG = "__debug__";

    private final @Nullable Source source;
    private final WarningListener warnings;
    private @Nullable SyntaxException deferred;

    Problems(@Nullable Source source, WarningListener warnings) {
        this.source = source;
        this.warnings = warnings;
    }

    SyntaxException error(Span span, String message) {
        int offset = span.column() + 1;
        int endOffset = span.endColumn() + 1;
        String text = null;
        if (source != null) {
            offset = source.characterOffset(span.line(), offset);
            endOffset = source.characterOffset(span.endLine(), endOffset);
            text = source.line(span.line()) + "\n";
        }
        return new SyntaxException(
                SyntaxException.Kind.SYNTAX_ERROR, message, span.line(), offset, span.endLine(), endOffset, text);
    }

    /** Notes an error to raise once all names are resolved. The first one counts. */
    void defer(Node node, String message) {
        if (deferred == null) {
            deferred = error(node.span(), message);
        }
    }

    void warn(Node node, String message) {
        if (deferred == null
                && !warnings.warn(
                        WarningListener.Category.SYNTAX_WARNING,
                        message,
                        node.span().line())) {
            defer(node, message);
        }
    }

    /** {@code __debug__} is a constant, wherever a name is given a value. */
    void checkAssignable(@Nullable String name, Context context, Node node) {
        if (DEBUG.equals(name)) {
            defer(node, context == Context.DEL ? "cannot delete __debug__" : "cannot assign to __debug__");
        }
    }

    void raiseDeferred() {
        if (deferred != null) {
            throw deferred;
        }
    }
}
