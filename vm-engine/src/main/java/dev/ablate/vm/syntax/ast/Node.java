package dev.ablate.vm.syntax.ast;

/** A part of the tree that has a place in the source. */
public interface Node {
    Span span();
}
