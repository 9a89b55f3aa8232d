package dev.ablate.vm.syntax.ast;

/** The value of a literal such as {@code 2j}. */
public record Imaginary(double value) {}
