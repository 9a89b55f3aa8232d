package dev.ablate.vm.modules.thread;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Constant;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Setup;
import dev.ablate.vm.modules.SignalModule;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyDict;
import org.jspecify.annotations.Nullable;

/** {@code _thread}. No thread can be started. */
@Builtins(module = true)
public final class ThreadModule {
    public static final long MAIN_THREAD = 1;

    @Constant
    static final double TIMEOUT_MAX = 9_223_372_036.0;

    private ThreadModule() {}

    @Setup
    static void setup(PyDict namespace) {
        namespace.put("error", Exceptions.RUNTIME_ERROR);
        namespace.put("LockType", PyLock.TYPE);
        namespace.put("RLock", PyRLock.TYPE);
        namespace.put("_local", PyThreadLocal.TYPE);
    }

    @Def("allocate_lock()")
    static PyLock allocateLock() {
        return new PyLock();
    }

    @Def("_set_sentinel()")
    static PyLock sentinel() {
        return new PyLock();
    }

    @Def("get_ident()")
    static long ident() {
        return MAIN_THREAD;
    }

    @Def("get_native_id()")
    static long nativeId() {
        return ProcessHandle.current().pid();
    }

    @Def("start_new_thread(function, args, kwargs=?, /)")
    static void start(Object function, Object arguments, @Nullable Object keywords) {
        throw Errors.unsupported("threads");
    }

    @Def("daemon_threads_allowed()")
    static boolean daemonThreadsAllowed() {
        return true;
    }

    @Def("_is_main_interpreter()")
    static boolean isMainInterpreter() {
        return true;
    }

    @Def("_count()")
    static int count() {
        return 0;
    }

    /** The size is that of new threads' stacks, so it has no effect. */
    @Def("stack_size(size=0, /)")
    static int stackSize(long size) {
        if (size < 0) {
            throw Errors.valueError("size must be 0 or a positive value");
        }
        return 0;
    }

    @Def("exit()")
    static void exit() {
        throw Errors.withArguments(Exceptions.SYSTEM_EXIT);
    }

    @Def("interrupt_main(signum=2, /)")
    static void interruptMain(int signal) {
        SignalModule.runHandler(signal);
    }

    /** Checks the arguments of {@code acquire}. */
    static void checkTimeout(boolean blocking, double timeout) {
        if (!blocking && timeout != -1) {
            throw Errors.valueError("can't specify a timeout for a non-blocking call");
        } else if (!(timeout >= 0) && timeout != -1) {
            throw Errors.valueError("timeout value must be positive");
        } else if (timeout > TIMEOUT_MAX) {
            throw Errors.overflowError("timeout value is too large");
        }
    }
}
