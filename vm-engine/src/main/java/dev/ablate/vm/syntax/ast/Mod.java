package dev.ablate.vm.syntax.ast;

import java.util.List;

/** The root of a tree: what {@code compile} parses in the modes exec, single and eval. */
public sealed interface Mod {
    @SuppressWarnings("JavaLangClash") // Python's name for the node.
    record Module(List<Stmt> body) implements Mod {}

    record Interactive(List<Stmt> body) implements Mod {}

    record Expression(Expr body) implements Mod {}
}
