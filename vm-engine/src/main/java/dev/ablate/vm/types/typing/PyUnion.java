package dev.ablate.vm.types.typing;

import dev.ablate.vm.object.Errors;

/** {@code int | str}. */
public final class PyUnion {
    private PyUnion() {}

    /** NotImplemented unless both can be members of a union. */
    public static Object of(Object left, Object right) {
        throw Errors.unsupported("unions");
    }
}
