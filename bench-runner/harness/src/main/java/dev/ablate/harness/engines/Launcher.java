package dev.ablate.harness.engines;

import static java.util.Objects.requireNonNullElse;

import dev.ablate.harness.Options;
import dev.ablate.harness.host.Host;
import dev.ablate.harness.process.Assignment;
import dev.ablate.harness.process.Nursery;
import dev.ablate.harness.process.Scratch;
import dev.ablate.harness.process.Worker;
import dev.ablate.harness.process.WorkerException;
import dev.ablate.results.input.InputException;
import dev.ablate.results.model.Failure;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Starts the processes of targets. */
public final class Launcher implements AutoCloseable {
    private static final int STACK_SHIFTS = 8192;

    private final Options options;
    private final Scratch scratch = new Scratch();
    private final Map<TargetSpec, ReadyTarget> checked = new HashMap<>();
    private final Map<Object, Object> made = new HashMap<>();

    /** By program: a folder for what its processes make once and then share. The first that needs it creates it. */
    private final Map<Object, Path> kept = new ConcurrentHashMap<>();

    private @Nullable Boolean canFixAddresses;

    public interface Making<T> {
        T make() throws IOException, InterruptedException;
    }

    public Launcher(Options options) throws IOException {
        this.options = options;
    }

    public Options options() {
        return options;
    }

    public Scratch scratch() {
        return scratch;
    }

    /** What many targets of an engine share is made once. */
    public <T> T once(Object key, Class<T> type, Making<T> making) throws IOException, InterruptedException {
        Object value = made.get(key);
        if (value == null) {
            value = making.make();
            made.put(key, value);
        }
        return type.cast(value);
    }

    /**
     * Targets that are to be compared, with labels that are short and differ.
     *
     * @throws InputException if one does not start
     */
    public List<ReadyTarget> check(List<TargetSpec> given) throws IOException, InterruptedException {
        List<TargetSpec> specs = new ArrayList<>();
        List<ReadyTarget> targets = new ArrayList<>();
        for (TargetSpec each : given) {
            TargetSpec spec = each;
            for (TargetSpec other : given) {
                spec = other.engine().counterpart(spec, this);
            }
            specs.add(spec);
            targets.add(check(spec));
        }
        return Labels.assign(specs, targets);
    }

    /** @throws InputException if the target does not start */
    public ReadyTarget check(TargetSpec spec) throws IOException, InterruptedException {
        TargetSpec unnamed = spec.withLabel("unnamed");
        ReadyTarget ready = checked.get(unnamed);
        if (ready == null) {
            ready = spec.engine().check(spec, this);
            checked.put(unnamed, ready);
        }
        return ready.withTarget(ready.target().withLabel(spec.label()));
    }

    /**
     * What a process says of itself.
     *
     * @param expected what it should be, for the error
     */
    public JsonNode describe(TargetSpec spec, String expected) throws IOException, InterruptedException {
        Worker.Site site = site(spec, Duration.ZERO);
        try (Worker worker = Worker.start(
                command(spec, Launch.of(Launch.Purpose.BRIEF), List.of(), site), site, Map.of("ask", "describe"))) {
            worker.assumeAlone();
            return worker.receive("described");
        } catch (WorkerException e) {
            throw new InputException(spec.label() + ": " + whyUnusable(e.failure(), expected), e);
        }
    }

    /** A process that loads the workload. */
    public Worker start(TargetSpec spec, Assignment assignment, Launch launch)
            throws IOException, WorkerException, InterruptedException {
        return start("load", spec, assignment, launch);
    }

    /** A process that answers with {@code found}. */
    public Worker find(TargetSpec spec, Assignment assignment, Launch launch)
            throws IOException, WorkerException, InterruptedException {
        return start("find", spec, assignment, launch);
    }

    private Worker start(String ask, TargetSpec spec, Assignment assignment, Launch launch)
            throws IOException, WorkerException, InterruptedException {
        Worker.Site site = site(spec, assignment.allowedTime());
        return Worker.start(
                command(spec, launch, searchPath(spec, assignment), site),
                site,
                task(ask, spec, assignment, launch, site));
    }

    Nursery nursery(TargetSpec spec, Assignment assignment, Launch launch)
            throws IOException, WorkerException, InterruptedException {
        Worker.Site site = site(spec, assignment.allowedTime());
        return new Nursery(
                command(spec, launch, searchPath(spec, assignment), site),
                site,
                task("branch", spec, assignment.withSource(Map.of()), launch, site));
    }

    Worker fork(Nursery nursery, TargetSpec spec, Assignment assignment, Launch launch)
            throws IOException, WorkerException, InterruptedException {
        Worker.Site site = site(spec, assignment.allowedTime());
        return nursery.fork(site, task("load", spec, assignment, launch, site));
    }

    public Path directoryOf(TargetSpec spec) {
        return requireNonNullElse(spec.directory(), options.directory());
    }

    /** The user's variables, less Ablate's own, and then the target's. */
    public Map<String, String> environmentOf(TargetSpec spec) {
        Map<String, String> environment = new HashMap<>(options.environment());
        environment.keySet().removeIf(name -> name.startsWith("ABLATE_"));
        environment.putAll(spec.environment());
        environment.putAll(spec.engine().environment());
        return environment;
    }

    private Worker.Site site(TargetSpec spec, Duration allowed) throws IOException {
        Duration timeLimit = options.timeLimitFor(allowed);
        String usual = environmentOf(spec).getOrDefault("TMPDIR", "");
        return new Worker.Site(
                scratch.newName("sock"),
                scratch.newTemporary(
                        usual.isEmpty()
                                ? null
                                : directoryOf(spec).resolve(usual).normalize()),
                new Worker.Limits(
                        timeLimit,
                        requireNonNullElse(options.callLimit(), timeLimit),
                        options.memoryLimit(),
                        spec.engine().memorySlack()));
    }

    private ProcessBuilder command(TargetSpec spec, Launch launch, List<Path> searchPath, Worker.Site site)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        if (launch.fixedAddresses() && canFixAddresses()) {
            command.addAll(List.of("setarch", "-R"));
        }
        command.addAll(spec.engine()
                .command(
                        launch,
                        Stream.concat(searchPath.stream(), Stream.of(scratch.python()))
                                .toList(),
                        this));
        command.add(site.socket().toString());
        return process(spec, command, launch, Map.of("TMPDIR", site.temporary().toString()));
    }

    /** A process in the target's surroundings that is no worker. */
    public ProcessBuilder untimed(TargetSpec spec, List<String> command) {
        return process(spec, command, Launch.of(Launch.Purpose.COUNTING), Map.of());
    }

    private ProcessBuilder process(TargetSpec spec, List<String> command, Launch launch, Map<String, String> more) {
        Map<String, String> wanted = environmentOf(spec);
        wanted.putAll(more);
        wanted.merge(
                "PYTHONHASHSEED",
                Long.toString(1 + Math.floorMod(launch.seed(), 0xFFFFFFFFL)),
                (users, ours) -> users.isEmpty() || users.equals("random") ? ours : users);
        if (launch.fixedAddresses()) {
            wanted.put("ABLATE_PADDING", "-".repeat(Math.floorMod(launch.seed() >> 32, STACK_SHIFTS)));
        }
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(directoryOf(spec).toFile());
        // Variables that are left as they are keep bytes that Java could not decode.
        Map<String, String> environment = builder.environment();
        environment.keySet().retainAll(wanted.keySet());
        wanted.entrySet().removeAll(Map.copyOf(environment).entrySet());
        environment.putAll(wanted);
        return builder;
    }

    /** macOS has no way, and containers often forbid it. */
    private synchronized boolean canFixAddresses() throws InterruptedException {
        if (canFixAddresses == null) {
            canFixAddresses = Host.outputOf("setarch", "-R", "true").isPresent();
        }
        return canFixAddresses;
    }

    /** What {@code ablate_driver.py} calls the task. */
    private Map<String, ?> task(String ask, TargetSpec spec, Assignment assignment, Launch launch, Worker.Site site) {
        TargetSpec.Library library = spec.library();
        Map<String, @Nullable Object> task = new LinkedHashMap<>();
        task.put("ask", ask);
        task.put("module", assignment.module());
        task.put("source", assignment.source());
        task.put("shared", assignment.shared());
        task.put("path", texts(searchPath(spec, assignment)));
        task.put("exported", texts(leading(spec, assignment)));
        task.put(
                "library", library == null ? null : Map.of("home", library.home() + "/", "modules", library.modules()));
        task.put("processTime", options.processTime());
        task.put("counting", launch.purpose() == Launch.Purpose.COUNTING);
        task.put("loops", options.loops());
        task.put(
                "watch",
                launch.watch() == null ? null : Map.of("owned", launch.watch().owned()));
        task.put("temporary", site.temporary().toString());
        task.put(
                "kept",
                kept.computeIfAbsent(spec.program(), unused -> scratch.newName("own"))
                        .toString());
        task.put("pythonArguments", spec.engine().arguments());
        task.put("seed", launch.seed() >>> 1);
        return task;
    }

    /** What comes before all else on the path, in the processes that a workload starts too. */
    private List<Path> leading(TargetSpec spec, Assignment assignment) {
        List<Path> library = spec.library() == null ? List.of() : spec.library().searchPath();
        return Stream.concat(assignment.standIns().stream().map(scratch.python()::resolve), library.stream())
                .toList();
    }

    private List<Path> searchPath(TargetSpec spec, Assignment assignment) {
        Path working =
                assignment.importsFromWorkingFolder() && !options.confined() ? directoryOf(spec) : spec.directory();
        return Stream.of(leading(spec, assignment).stream(), Stream.ofNullable(working), assignment.folders().stream())
                .flatMap(folders -> folders)
                .distinct()
                .toList();
    }

    private static List<String> texts(List<Path> paths) {
        return paths.stream().map(Path::toString).toList();
    }

    private static String whyUnusable(Failure failure, String expected) {
        if (!failure.message().startsWith("the process")) {
            return failure.message();
        }
        String lastWords =
                failure.traceback().strip().lines().reduce((a, b) -> b).orElse(failure.message());
        return "does not start as " + expected + " (" + lastWords.strip() + ")";
    }

    @Override
    public void close() {
        scratch.close();
    }
}
