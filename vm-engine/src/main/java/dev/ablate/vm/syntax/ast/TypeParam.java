package dev.ablate.vm.syntax.ast;

import org.jspecify.annotations.Nullable;

/** A parameter of a generic function, class or type alias. */
public sealed interface TypeParam extends Node {
    String name();

    record TypeVar(String name, @Nullable Expr bound, Span span) implements TypeParam {}

    record ParamSpec(String name, Span span) implements TypeParam {}

    record TypeVarTuple(String name, Span span) implements TypeParam {}
}
