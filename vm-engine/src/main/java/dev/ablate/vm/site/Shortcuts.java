package dev.ablate.vm.site;

import dev.ablate.vm.node.Expression;
import dev.ablate.vm.node.Logic;
import dev.ablate.vm.node.Statement;
import dev.ablate.vm.object.PyGenerator;
import dev.ablate.vm.runtime.Frame;
import org.jspecify.annotations.Nullable;

/**
 * Where a few kinds of node are by far the commonest, testing for them turns a virtual call into code that HotSpot
 * inlines. Each method does what the plain virtual call would.
 */
public final class Shortcuts {
    private Shortcuts() {}

    /** The value, if the node is a hit of the form behind {@code self.x}; otherwise null, with nothing done. */
    public static @Nullable Object attributeOfLocal(Expression node, Frame frame) {
        return node instanceof InstanceLoads.FromSlots load ? load.ofLocal(frame) : null;
    }

    public static boolean branch(Expression condition, Frame frame) {
        if (condition instanceof CompareOp.OnInts comparison) {
            return comparison.test(frame);
        } else if (condition instanceof ToBool.OfBool truth) {
            return truth.test(frame);
        }
        return condition instanceof Logic.Is identity ? identity.test(frame) : condition.test(frame);
    }

    public static boolean loop(Expression condition, Frame frame) {
        if (condition instanceof ForIter.OverRange step) {
            return step.test(frame);
        }
        return condition instanceof ForIter.OverList step
                ? step.test(frame)
                : condition instanceof CompareOp.OnInts comparison ? comparison.test(frame) : condition.test(frame);
    }

    /** The generator to step, if the await or yield from that suspends there is a hit; otherwise null, with nothing done. */
    public static @Nullable PyGenerator delegate(Statement suspension, Frame frame) {
        Object receiver = frame.locals[suspension.delegateSlot];
        if (!(suspension.next.expression instanceof Send.ToGenerator step
                && step.accepts(receiver)
                && frame.vm.framesLeft > 0)) {
            return null;
        }
        step.hit();
        return (PyGenerator) receiver;
    }

    static Object callee(Expression callee, Frame frame) {
        if (callee instanceof InheritedLoads.WithValues method) {
            return method.evaluate(frame);
        } else if (callee instanceof InheritedLoads.NoDict method) {
            return method.evaluate(frame);
        } else if (callee instanceof LoadGlobal.FromModule global) {
            return global.evaluate(frame);
        }
        return callee instanceof LoadGlobal.FromBuiltins builtin ? builtin.evaluate(frame) : callee.value(frame);
    }
}
