package dev.ablate.bindings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * A built-in function or method. A method's {@code self} is Java's {@code this}, or the first parameter of a static
 * method. For {@code __new__} and class methods that parameter is the class.
 *
 * <p>The Java type of a parameter chooses its conversion:
 *
 * <ul>
 *   <li>{@code Object}: none.
 *   <li>{@code int}, {@code long}, {@code BigInteger}: through {@code __index__}. {@code double}: through {@code
 *       __float__}. {@code boolean}: its truth. Their boxes do the same, and may be null.
 *   <li>{@code String}, or a class with a {@code TYPE} field: a type check.
 *   <li>Any other class: its static method {@code from(Object)}.
 *   <li>{@code *args} is an {@code Object[]} and {@code **kwargs} a {@code PyDict}. To pass a call on unchanged, take
 *       {@code **kwargs} as {@code PyStr[]}: the names, whose values then end {@code args}.
 * </ul>
 *
 * <p>A default is a Python literal, or {@code ?} for "absent", which arrives as null. A {@code @Nullable} parameter
 * whose default is {@code None} gets null for None. Results convert back likewise; void and null are None.
 */
@Target(ElementType.METHOD)
public @interface Def {
    /** Name and parameters as Python writes them, without {@code self}: {@code "pop(index=-1, /)"}. */
    String value();

    Kind kind() default Kind.PLAIN;

    /** CPython 3.12's convention for this function, where it is not the one that the signature implies. */
    Convention convention() default Convention.IMPLIED;

    /** How a method is bound. */
    enum Kind {
        PLAIN,
        CLASS,
        STATIC,
        /** A special method that CPython defines as an ordinary one as well, such as {@code dict.__contains__}. */
        COEXIST
    }
}
