package dev.ablate.harness.engines;

import dev.ablate.harness.process.Worker;
import dev.ablate.harness.process.WorkerException;
import dev.ablate.results.input.InputException;
import dev.ablate.results.model.Counters;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A kind of thing that executes workloads, with the settings that one target gives it. Engines are values. */
public interface Engine {
    /** Raise it with any change that moves measured values: it marks a break in every series. */
    String HARNESS_VERSION = "harness 3";

    /** What one count of some passes gave. */
    record Count(double seconds, Counters counters) {}

    /**
     * Finds out what the target is.
     *
     * @throws InputException if it does not start
     */
    ReadyTarget check(TargetSpec spec, Launcher launcher) throws IOException, InterruptedException;

    /** Work that is done once, before processes start. It is called with the machine held, and may be called again. */
    default void prepare(TargetSpec spec, Launcher launcher) throws IOException, InterruptedException {}

    /**
     * The command line of a process, but for the path of its socket, which comes last.
     *
     * @param readable the folders that a confined process may read
     */
    List<String> command(Launch launch, List<Path> readable, Launcher launcher) throws IOException;

    /** The interpreter's own options, which a Python that a workload starts in its place must have too. */
    default List<String> arguments() {
        return List.of();
    }

    /** @throws InputException if it takes no such options */
    default Engine withArguments(List<String> further) {
        throw new InputException("--python-arg must follow a --python: the VM takes no interpreter options");
    }

    /** Variables that its processes need, on top of their target's. */
    default Map<String, String> environment() {
        return Map.of();
    }

    /** The bytes that a process may hold beyond the memory limit. */
    default long memorySlack() {
        return 0;
    }

    /** Whether a process can fork for each of several workloads. */
    boolean forks();

    /** Whether it runs threads of its own beside the workload's, as a JVM does. */
    default boolean hasOwnThreads() {
        return false;
    }

    void pin(Worker worker, int cpu) throws WorkerException, InterruptedException;

    /** Runs so many passes in a process that was started for counting, of a target that {@link ReadyTarget#counts}. */
    Count count(Worker worker, long loops) throws WorkerException, InterruptedException;

    /** Whether it is counted unasked, wherever it is timed. */
    default boolean isAlwaysCounted() {
        return true;
    }

    /** At most how many times longer a pass takes to count than to run, in the same process. */
    default double countingSlowdown() {
        return 1;
    }

    /**
     * How to count a whole program on a target that {@link ReadyTarget#counts}.
     *
     * @param program a file and its arguments
     * @param folder empty, for the steps' answers
     */
    ProgramSteps countProgram(ReadyTarget target, List<String> program, Path folder, Launcher launcher);

    /** The target with these switches or families off as well, or {@code all}, and a label that says so. */
    TargetSpec without(TargetSpec spec, List<String> names);

    /** @throws InputException if it has none */
    Switchboard switches(TargetSpec spec, Launcher launcher) throws IOException, InterruptedException;

    /** What another target must become, for a comparison with this one to be fair. */
    default TargetSpec counterpart(TargetSpec other, Launcher launcher) throws IOException, InterruptedException {
        return other;
    }

    /** Equal for engines that differ in nothing but their switches. */
    Object program();
}
