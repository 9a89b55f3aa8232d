package dev.ablate.bindings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Writes an attribute that has a {@link Getter}. A {@code @Nullable} value allows {@code del}, which passes null. */
@Target(ElementType.METHOD)
public @interface Setter {
    String value();
}
