package dev.ablate.vm.syntax.ast;

import org.jspecify.annotations.Nullable;

/** One parameter. */
public record Arg(String arg, @Nullable Expr annotation, Span span) implements Node {}
