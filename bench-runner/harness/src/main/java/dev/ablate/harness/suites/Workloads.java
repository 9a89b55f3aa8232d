package dev.ablate.harness.suites;

import dev.ablate.harness.Options;
import dev.ablate.harness.suites.toml.TomlSuite;
import dev.ablate.harness.suites.toml.Workload;
import dev.ablate.results.input.InputException;
import dev.ablate.results.model.WorkloadId;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What to measure: a suite, and which of its workloads are wanted.
 *
 * @param name what series call the suite
 * @param strict whether a glob or tag that matches nothing is an error
 */
public record Workloads(Suite suite, String name, Selection selection, boolean strict) {
    public static final List<String> BUILT_IN = Suites.BUILT_IN;

    /**
     * @param path from the project's folder
     * @param description such as {@code an asv suite}
     */
    public record Found(String path, String description) {}

    public static Workloads of(Suite suite) {
        return new Workloads(suite, suite.name(), Selection.ALL, true);
    }

    /** A suite of one workload, named after its statement. */
    public static Workloads timeit(String setup, String statement) {
        String name = statement.strip().lines().map(String::strip).collect(Collectors.joining("; "));
        return of(new TomlSuite("timeit", "", List.of(Workload.of(name.isEmpty() ? "pass" : name, setup, statement))));
    }

    public static Workloads builtIn(String name) {
        return of(Suites.builtIn(name));
    }

    /** A built-in suite by its name, or else the one at that path. */
    public static Workloads load(String nameOrPath, Path directory) {
        return BUILT_IN.contains(nameOrPath)
                ? builtIn(nameOrPath)
                : of(Suites.open(directory.resolve(nameOrPath).toAbsolutePath().normalize(), nameOrPath));
    }

    /** Whether the file is a suite, and not just any program. */
    public static boolean holdsWorkloads(Path file) {
        return Suites.recognize(file.toAbsolutePath().normalize());
    }

    /** The suite that a project has, found by looking at its files. */
    public static Optional<Found> search(Path project) {
        return Suites.search(project.toAbsolutePath().normalize());
    }

    public Workloads named(String name) {
        return new Workloads(suite, name, selection, strict);
    }

    public Workloads only(List<String> globs) {
        return with(selection.withGlobs(globs));
    }

    public Workloads skipping(List<String> globs) {
        return with(selection.withSkip(globs));
    }

    public Workloads tagged(List<String> tags) {
        return with(selection.withTags(tags));
    }

    public Workloads withArguments(List<String> arguments) {
        return with(selection.withArguments(arguments));
    }

    /** @throws InputException if the suite's kind does not have one of them */
    public Workloads withOptions(Map<String, String> options) {
        for (String option : options.keySet()) {
            if (!suite.options().contains(option)) {
                throw new InputException(
                        option + " does not apply to a suite of this kind; --only and --tag select from " + name);
            }
        }
        return with(selection.withOptions(options));
    }

    private Workloads with(Selection other) {
        return new Workloads(suite, name, other, strict);
    }

    /** With the selection of another version of the suite, which in this one may match nothing. */
    public Workloads selectedAs(Workloads other) {
        return new Workloads(suite, name, other.selection, false);
    }

    /** Those that are known without running anything. */
    public List<Workload> statements() {
        return suite instanceof TomlSuite toml ? toml.workloads() : List.of();
    }

    /** @throws InputException if the selection does not fit the suite */
    public List<Task> tasks(Lister lister, Options options) throws IOException, InterruptedException {
        return selected(suite.tasks(selection, lister), options);
    }

    /** As {@link Suite#outline} has them. */
    public List<Task> outline(Lister lister, Options options) throws IOException, InterruptedException {
        return selected(suite.outline(selection, lister), options);
    }

    private List<Task> selected(List<Task> tasks, Options options) {
        if (strict) {
            selection.requireEachToMatch(name, tasks);
        }
        return tasks.stream()
                .filter(selection::wants)
                .map(task -> task.withId(idOf(task.id(), options)))
                .toList();
    }

    /** Figures taken by another clock, or with the setup repeated, belong to another series. */
    private WorkloadId idOf(WorkloadId id, Options options) {
        String version = options.loops() == null && !options.processTime()
                ? id.version()
                : WorkloadId.hash(id.version() + " " + options.loops() + " " + options.processTime());
        return new WorkloadId(name, id.name(), id.parameters(), version);
    }
}
