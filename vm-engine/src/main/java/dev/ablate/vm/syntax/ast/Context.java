package dev.ablate.vm.syntax.ast;

/** Whether an expression is read, assigned to or deleted. */
public enum Context {
    LOAD,
    STORE,
    DEL
}
