package dev.ablate.vm.syntax.ast;

import org.jspecify.annotations.Nullable;

/** A name in an import. */
public record Alias(String name, @Nullable String asname, Span span) implements Node {}
