package dev.ablate.vm.syntax.ast;

/** The value of a bytes literal. The array is never changed. */
public record Bytes(byte[] value) {}
