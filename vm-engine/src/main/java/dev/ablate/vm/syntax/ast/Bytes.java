package dev.ablate.vm.syntax.ast;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The value of a bytes literal. The array is never changed. */
public record Bytes(byte[] value) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bytes that && Arrays.equals(value, that.value);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(value);
    }
}
