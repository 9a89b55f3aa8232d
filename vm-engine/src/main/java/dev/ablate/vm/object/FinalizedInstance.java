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

    /** This instance, or an object that alone refers to it and so dies with it. */
    private final PyObject subject;

    FinalizedInstance(PyType type) {
        super(type);
        this.subject = this;
    }

    private FinalizedInstance(PyObject subject) {
        super(PyType.OBJECT);
        this.subject = subject;
    }

    /** Has {@code __del__} run for an instance of a built-in's subclass, whose Java class has no finalizer. */
    static void watch(PyObject subject) {
        int spareSlot = subject.type.slotCount;
        if (subject.slot(spareSlot) == null) {
            subject.setSlot(spareSlot, new FinalizedInstance(subject));
        }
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
        Object method = subject.type.special(Special.DEL);
        if (method != null) {
            try {
                Calls.callSpecial(method, subject);
            } catch (PyError e) {
                Warnings.unraisable(e, method);
            }
        }
    }
}
