package dev.ablate.bindings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A static method that completes a namespace, given as a {@code PyDict}. For a module it runs in each interpreter. */
@Target(ElementType.METHOD)
public @interface Setup {}
