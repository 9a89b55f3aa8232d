package dev.ablate.vm.types.typing;

import dev.ablate.vm.object.Errors;

/** {@code list[int]}. */
public final class PyGenericAlias {
    private PyGenericAlias() {}

    public static Object of(Object origin, Object arguments) {
        throw Errors.unsupported("generic aliases");
    }
}
