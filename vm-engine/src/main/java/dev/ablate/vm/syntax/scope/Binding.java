package dev.ablate.vm.syntax.scope;

/** Where the value of a name lives, seen from one scope. */
public enum Binding {
    /** A slot of the frame; in a module or class, an entry of the namespace. */
    LOCAL,
    /** A local that a nested scope captures. */
    CELL,
    /** A cell of an enclosing scope. In a class, a read tries the namespace first. */
    FREE,
    /** Declared {@code global}. */
    GLOBAL_EXPLICIT,
    /** A global or a built-in. In a module or class, a read tries the namespace first. */
    GLOBAL_IMPLICIT,
    /**
     * Only in an inlined comprehension: the name means what it means in the parent scope. Where that
     * would be a class, whose namespace is skipped, it is {@link #FREE} or {@link #GLOBAL_EXPLICIT} instead.
     */
    PARENT
}
