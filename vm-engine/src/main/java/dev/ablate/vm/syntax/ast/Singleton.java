package dev.ablate.vm.syntax.ast;

/** The constants {@code None} and {@code ...}. */
public enum Singleton {
    NONE,
    ELLIPSIS
}
