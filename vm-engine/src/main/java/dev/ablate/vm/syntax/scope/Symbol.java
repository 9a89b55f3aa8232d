package dev.ablate.vm.syntax.scope;

import dev.ablate.vm.syntax.ast.Span;
import org.jspecify.annotations.Nullable;

/** What one scope does with one name. */
final class Symbol {
    static final int USED = 1;
    static final int ASSIGNED = 1 << 1;
    static final int PARAMETER = 1 << 2;
    static final int IMPORTED = 1 << 3;
    static final int GLOBAL = 1 << 4;
    static final int NONLOCAL = 1 << 5;
    static final int ANNOTATED = 1 << 6;
    static final int ITERATION_VARIABLE = 1 << 7;
    static final int TYPE_PARAMETER = 1 << 8;
    static final int BOUND = ASSIGNED | PARAMETER | IMPORTED;

    int flags;
    Binding binding = Binding.GLOBAL_IMPLICIT;

    /** Whether the scope gets the name's cell from outside, for its own use or to hand on. */
    boolean received;

    /** The first {@code global} or {@code nonlocal} that names it. */
    @Nullable
    Span declaration;

    boolean is(int anyOf) {
        return (flags & anyOf) != 0;
    }
}
