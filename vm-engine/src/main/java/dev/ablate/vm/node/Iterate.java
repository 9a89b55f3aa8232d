package dev.ablate.vm.node;

import dev.ablate.vm.object.Iteration;
import dev.ablate.vm.runtime.Frame;

/** Starts a loop: gives a {@link PyIterator} over the operand. */
public final class Iterate extends Expression {
    private Expression iterable;

    public Iterate(Expression iterable) {
        this.iterable = adopt(iterable);
    }

    @Override
    public Object evaluate(Frame frame) {
        Object value = iterable.value(frame);
        frame.position = position;
        return Iteration.iterate(value);
    }
}
