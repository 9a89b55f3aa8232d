package dev.ablate.vm.object;

import dev.ablate.vm.runtime.Vm;
import dev.ablate.vm.runtime.Warnings;

/**
 * An instance whose class has {@code __del__}. Of Java's means only finalization hands over the dying object itself, even
 * from a cycle, so this uses it although it is deprecated.
 */
@SuppressWarnings({"deprecation", "removal", "Finalize"})
public final class FinalizedInstance extends PyInstance {
    private final Vm vm = Vm.current();

    FinalizedInstance(PyType type) {
        super(type);
    }

    /** After a collection, runs {@code __del__} of what it found. */
    public static void finalizeUnreachable() {
        System.runFinalization();
        Vm.current().poll();
    }

    @Override
    protected void finalize() {
        vm.schedule(this::callDel);
    }

    private void callDel() {
        Object method = type.special(Special.DEL);
        if (method != null) {
            try {
                Calls.callSpecial(method, this);
            } catch (PyError e) {
                Warnings.unraisable(e, method);
            }
        }
    }
}
