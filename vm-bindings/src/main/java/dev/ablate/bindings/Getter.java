package dev.ablate.bindings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Reads an attribute of a built-in type's instances. On a field, it exposes the field. */
@Target({ElementType.METHOD, ElementType.FIELD})
public @interface Getter {
    String value();

    /** Whether CPython has a {@code member_descriptor} here rather than a {@code getset_descriptor}. */
    boolean member() default false;
}
