package dev.ablate.vm.modules.time;

import com.sun.management.OperatingSystemMXBean;
import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Convention;
import dev.ablate.bindings.Def;
import dev.ablate.vm.exec.Waiting;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyFloat;
import dev.ablate.vm.object.PyNamespace;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.protocol.Convert;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Instant;

/** The clocks of {@code time}. */
@Builtins(module = true)
public final class Clocks {
    private Clocks() {}

    @Def("time()")
    static double time() {
        return timeNanos() / 1e9;
    }

    @Def("time_ns()")
    static long timeNanos() {
        Instant now = Instant.now();
        return now.getEpochSecond() * 1_000_000_000 + now.getNano();
    }

    @Def("monotonic()")
    static double monotonic() {
        return System.nanoTime() / 1e9;
    }

    @Def("monotonic_ns()")
    static long monotonicNanos() {
        return System.nanoTime();
    }

    @Def("perf_counter()")
    static double performanceCounter() {
        return System.nanoTime() / 1e9;
    }

    @Def("perf_counter_ns()")
    static long performanceCounterNanos() {
        return System.nanoTime();
    }

    /** Looked up at first use, and only once: a lookup takes far longer than a reading. */
    private static final class Beans {
        static final OperatingSystemMXBean SYSTEM =
                (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    }

    @Def("process_time()")
    static double processTime() {
        return processNanos() / 1e9;
    }

    /** Of the whole JVM, its compiler and collector included. */
    @Def("process_time_ns()")
    public static long processNanos() {
        return Beans.SYSTEM.getProcessCpuTime();
    }

    @Def("thread_time()")
    static double threadTime() {
        return threadNanos() / 1e9;
    }

    @Def("thread_time_ns()")
    static long threadNanos() {
        return Beans.THREADS.getCurrentThreadCpuTime();
    }

    @Def("sleep(seconds, /)")
    static void sleep(Object duration) {
        double seconds = seconds(duration);
        if (seconds < 0) {
            throw Errors.valueError("sleep length must be non-negative");
        } else if (seconds * 1e9 >= Long.MAX_VALUE) {
            throw Errors.overflowError("timestamp too large to convert to C _PyTime_t");
        }
        Waiting.sleep((long) Math.ceil(seconds * 1e9));
    }

    @Def(value = "get_clock_info(name, /)", convention = Convention.VARARGS)
    static PyNamespace describe(String name) {
        return switch (name) {
            case "time" -> description("Instant.now()", true, 1e-6);
            case "monotonic", "perf_counter" -> description("System.nanoTime()", false, 1e-9);
            case "process_time" -> description("OperatingSystemMXBean.getProcessCpuTime()", false, 1e-2);
            case "thread_time" -> description("ThreadMXBean.getCurrentThreadCpuTime()", false, 1e-9);
            default -> throw Errors.valueError("unknown clock");
        };
    }

    /** A time or a duration, which is a float or an integer. */
    public static double seconds(Object value) {
        double seconds =
                Convert.toDouble(value instanceof Double || value instanceof PyFloat ? value : Convert.index(value));
        if (Double.isNaN(seconds)) {
            throw Errors.valueError("Invalid value NaN (not a number)");
        }
        return seconds;
    }

    private static PyNamespace description(String implementation, boolean adjustable, double resolution) {
        return new PyNamespace()
                .with("adjustable", adjustable)
                .with("implementation", PyStr.of(implementation))
                .with("monotonic", !adjustable)
                .with("resolution", resolution);
    }
}
