package dev.ablate.bindings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Puts a static field's value in the type's or module's namespace. */
@Target(ElementType.FIELD)
public @interface Constant {
    /** The name in Python; by default the field's. */
    String value() default "";
}
