package dev.ablate.harness.process;

import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;

/**
 * What a process is to load, or to search for workloads.
 *
 * @param module the harness's Python module for the suite's kind, which has {@code load(task)} and perhaps {@code
 *     find(source)}
 * @param source what that module needs to know of this workload, as values that JSON can hold
 * @param shared what it needs for a costly start that workloads have in common, such as collecting tests; empty if there
 *     is none. Where it is equal, one fresh process in a round makes that start, and forks for each workload.
 * @param folders imported from, after the library under test
 * @param importsFromWorkingFolder as timeit has it for a statement
 * @param standIns folders among the harness's modules, with modules that take the place of another tool's
 * @param allowedTime what its suite says that a setup or slice may take. It counts where it exceeds the default limit.
 */
public record Assignment(
        String module,
        Map<String, Object> source,
        Map<String, Object> shared,
        List<Path> folders,
        boolean importsFromWorkingFolder,
        List<String> standIns,
        Duration allowedTime) {
    /** For a suite whose own tool sets no limit. */
    public static final Duration ANY_TIME = ChronoUnit.FOREVER.getDuration();

    public Assignment(
            String module,
            Map<String, Object> source,
            Map<String, Object> shared,
            List<Path> folders,
            boolean importsFromWorkingFolder,
            List<String> standIns) {
        this(module, source, shared, folders, importsFromWorkingFolder, standIns, Duration.ZERO);
    }

    public Assignment withSource(Map<String, Object> source) {
        return new Assignment(module, source, shared, folders, importsFromWorkingFolder, standIns, allowedTime);
    }

    public Assignment sharing(Map<String, Object> shared) {
        return new Assignment(module, source, shared, folders, importsFromWorkingFolder, standIns, allowedTime);
    }

    public Assignment allowing(Duration allowedTime) {
        return new Assignment(module, source, shared, folders, importsFromWorkingFolder, standIns, allowedTime);
    }
}
