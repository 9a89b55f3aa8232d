package dev.ablate.vm.codec;

import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;

/** Decoded text, and how many bytes it took. */
public record Decoded(PyStr text, int consumed) {
    public PyTuple toTuple() {
        return PyTuple.of(text, (long) consumed);
    }
}
