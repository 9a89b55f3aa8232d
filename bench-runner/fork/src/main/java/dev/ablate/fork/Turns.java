package dev.ablate.fork;

import com.sun.management.ThreadMXBean;
import dev.ablate.vm.Interpreter;
import dev.ablate.vm.PythonException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Times slices as single-shot iterations of JMH. This JVM is the fork already: the harness starts it, to hold it to its
 * limits and to give it its target's class path.
 */
final class Turns {
    /** JMH makes the benchmark and the profiler by reflection, so they find their way back through this. */
    private static @Nullable Turns current;

    private final Server server;
    private final Interpreter python;
    private final Channel channel;
    private final String entry;
    private final CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final RunQueue queue = new RunQueue();
    private long loops;
    private long turnNanos;
    private long waitedNanos;
    private @Nullable Supplier<@Nullable Object> slice;
    private @Nullable Object ownSeconds;
    private double seconds = -1;
    private long compilingMillis;
    private long allocated;
    private boolean hungUp;
    private @Nullable PythonException failure;

    /** @param entry the driver's function that runs a slice */
    Turns(Server server, Interpreter python, Channel channel, String entry) {
        this.server = server;
        this.python = python;
        this.channel = channel;
        this.entry = entry;
    }

    static Turns current() {
        return Objects.requireNonNull(current);
    }

    /** Returns when the harness hangs up. */
    void take(long firstLoops) {
        current = this;
        loops = firstLoops;
        System.setProperty("jmh.ignoreLock", "true");
        System.setProperty("jmh.executor", "CUSTOM");
        System.setProperty("jmh.executor.class", SameThread.class.getName());
        Options options = new OptionsBuilder()
                .forks(0)
                .warmupIterations(0)
                .measurementIterations(Integer.MAX_VALUE)
                .timeUnit(TimeUnit.SECONDS)
                .addProfiler(SliceBenchmark.Score.class.getName())
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        try {
            new Runner(options).run();
        } catch (RunnerException e) {
            if (failure != null) {
                throw failure;
            }
            if (!hungUp) {
                Throwable[] causes = e.getCause() == null
                        ? new Throwable[] {e}
                        : e.getCause().getSuppressed();
                throw new IllegalStateException("JMH failed: " + Arrays.toString(causes), e);
            }
        }
    }

    /** The last slice is reported only now, when JMH has finished its bookkeeping and the process will be quiet. */
    void awaitTurn() {
        if (seconds >= 0) {
            Object measured = ownSeconds instanceof Double ? ownSeconds : seconds;
            channel.reply(
                    "timed",
                    List.of(measured, (double) compilingMillis / 1000, allocated, turnNanos / 1e9, waitedNanos / 1e9));
            loops = server.awaitTurn();
        } else {
            System.gc(); // every process starts with what its setup made in the same place
        }
        if (loops == 0) {
            hungUp = true;
            throw new IllegalStateException("JMH has no other way to stop");
        }
        try {
            python.call("prepare", loops);
            slice = python.prepareCall(entry);
        } catch (PythonException e) {
            failure = e;
            throw e;
        }
        compilingMillis = compiler.getTotalCompilationTime();
        turnNanos = System.nanoTime();
        waitedNanos = queue.waitedNanos();
        allocated = threads.getCurrentThreadAllocatedBytes();
    }

    @Nullable
    Object runSlice() {
        try {
            ownSeconds = Objects.requireNonNull(slice).get();
            return ownSeconds;
        } catch (PythonException e) {
            failure = e;
            throw e;
        }
    }

    void endTurn() {
        allocated = threads.getCurrentThreadAllocatedBytes() - allocated;
        waitedNanos = queue.waitedNanos() - waitedNanos;
        turnNanos = System.nanoTime() - turnNanos;
        compilingMillis = compiler.getTotalCompilationTime() - compilingMillis;
    }

    void scored(double jmhSeconds) {
        seconds = jmhSeconds;
    }
}
