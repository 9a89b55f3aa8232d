package dev.ablate.vm.object;

import dev.ablate.bindings.Builtins;

/** The buffer protocol of a built-in type whose instances are {@link Buffer.Exporter}s. */
@Builtins
public final class BufferMethods {
    private BufferMethods() {}

    static Buffer borrow(Object value, long flags) {
        return ((Buffer.Exporter) value).buffer();
    }
}
