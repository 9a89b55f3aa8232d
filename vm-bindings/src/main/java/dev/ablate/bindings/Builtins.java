package dev.ablate.bindings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a top-level class that declares members of a built-in type or module. The processor writes its glue, a class
 * of the same name ending in {@code Bindings}.
 */
@Target(ElementType.TYPE)
public @interface Builtins {
    /** Whether these are a module's functions, which take no {@code self}. */
    boolean module() default false;
}
