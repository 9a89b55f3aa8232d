package dev.ablate.vm.types.exception;

import dev.ablate.bindings.Builtins;

/** The methods of baseexception. */
@Builtins
public final class BaseExceptionMethods {
    private BaseExceptionMethods() {}
}
