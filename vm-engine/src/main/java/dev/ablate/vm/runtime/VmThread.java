package dev.ablate.vm.runtime;

import org.jspecify.annotations.Nullable;

/** A thread that can run Python. It knows its interpreter, so built-ins need no parameter for it. */
public final class VmThread extends Thread {
    /** Python calls are Java calls. Only the part that is touched takes memory. */
    private static final long STACK_BYTES = 512L << 20;

    @Nullable
    Vm vm;

    public VmThread(Runnable task) {
        super(null, task, "python", STACK_BYTES);
    }
}
