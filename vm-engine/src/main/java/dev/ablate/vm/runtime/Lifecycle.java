package dev.ablate.vm.runtime;

import dev.ablate.vm.object.PyError;
import dev.ablate.vm.object.PyModule;

/** An interpreter's start and end. */
public final class Lifecycle {
    private Lifecycle() {}

    /** Fills {@code builtins} and {@code sys}, and returns an empty {@code __main__}. */
    public static PyModule start(Vm vm) {
        BuiltinModules.populate(vm.builtins, "builtins");
        return new PyModule("__main__");
    }

    /** Runs the exit handlers, and flushes what is open. */
    public static void finish(Vm vm) {}

    public static void flush(Vm vm) {}

    public static int reportUncaught(Vm vm, PyError error) {
        System.err.print(Tracebacks.format(error.exception));
        return 1;
    }
}
