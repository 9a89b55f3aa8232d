package dev.ablate.vm.syntax.ast;

import org.jspecify.annotations.Nullable;

/** A keyword argument, or {@code **value} when {@code arg} is null. */
public record Keyword(@Nullable String arg, Expr value, Span span) implements Node {}
