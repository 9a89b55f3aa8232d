package dev.ablate.vm.syntax.ast;

import java.util.List;

/** One {@code for} of a comprehension, with the conditions that follow it. */
public record Comprehension(Expr target, Expr iter, List<Expr> ifs, boolean isAsync) {}
