package dev.ablate.commits.builds;

import static java.util.Objects.requireNonNullElse;

import dev.ablate.commits.git.Overlay;
import dev.ablate.commits.git.Repository;
import dev.ablate.commits.git.Subprocess;
import dev.ablate.commits.recipes.RepositorySettings;
import dev.ablate.harness.Harness;
import dev.ablate.harness.Listener;
import dev.ablate.harness.suites.Workloads;
import dev.ablate.protocol.git.Recipe;
import dev.ablate.results.input.InputException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** Builds a repository's commits by one recipe, each once. What it has handed out stays on disk until it is closed. */
public final class Builds implements Closeable {
    private static final String OTHER_PYTHON = ". Install it, or name another as the recipe's 'python'.";

    public static final long DEFAULT_CACHE_BYTES = 10L << 30;

    /** Raise it when an entry's layout changes. */
    private static final String LAYOUT = "1";

    private static final String FIRST = "first";

    /** Hears of the builds that are not in the cache. */
    public interface Watcher extends Listener {
        default void building(String commit) {}

        /** Some whole lines of a build's log. */
        default void output(String lines) {}
    }

    private final Repository repository;
    private final Recipe recipe;
    private final Map<String, String> environment;
    private final Watcher watcher;
    private final BuildCache cache;

    /** The folders of the builds that were not in the cache. */
    private final Set<Path> fresh = new HashSet<>();

    /** The executable behind a library's Python, then its version. */
    private final List<String> python;

    public Builds(
            Repository repository,
            Recipe recipe,
            Path cache,
            long cacheBytes,
            Map<String, String> environment,
            Watcher watcher)
            throws IOException, InterruptedException {
        this.repository = repository;
        this.recipe = recipe.checked();
        this.environment = environment;
        this.watcher = watcher;
        this.python = recipe.kind() == Recipe.Kind.LIBRARY
                ? identify(
                        requireNonNullElse(recipe.python(), "python3"),
                        repository.root(),
                        Environments.forBuilds(environment, recipe))
                : List.of();
        this.cache = new BuildCache(cache, cacheBytes);
    }

    /** @throws BrokenBuildException if the recipe fails on the commit */
    public Build of(String commit) throws IOException, InterruptedException {
        return take(commit, List.of(), FIRST);
    }

    /** The commit with edits on top. */
    public Build of(String commit, Overlay uncommitted) throws IOException, InterruptedException {
        return take(commit, List.of(uncommitted), FIRST);
    }

    /** Another build of the commit, which shares no file with {@link #of}'s. */
    public Build twinOf(String commit) throws IOException, InterruptedException {
        return take(commit, List.of(), "second");
    }

    /** A commit's build, with the files of the suite as another build has them. */
    public Build withSuiteOf(Build owner, String suite, String commit) throws IOException, InterruptedException {
        return take(commit, List.of(suiteFiles(owner, suite, repository.changedFiles(commit, owner.commit()))), FIRST);
    }

    /**
     * Builds the two sides of a check. They have the same suite, which is the head's unless the head has removed it, and
     * the same dependencies unless their own files ask for others.
     *
     * @param uncommitted edits on top of the head
     * @param suite a built-in one or a path from the root; null for one that is no part of the repository
     */
    public Pairing pair(String base, String head, Overlay uncommitted, @Nullable String suite)
            throws IOException, InterruptedException {
        List<String> changed = Stream.concat(repository.changedFiles(base, head).stream(), uncommitted.paths().stream())
                .toList();
        List<Overlay> ofHead = List.of(uncommitted);
        Build after = take(head, ofHead, FIRST);
        Overlay borrowed = Overlay.NONE;
        List<String> warnings = new ArrayList<>();
        if (suite != null && Pairing.hasSuite(after, suite)) {
            borrowed = suiteFiles(after, suite, changed);
            warnings.addAll(borrowed.isEmpty() ? List.of() : new SuiteFiles(after, suite).warningsOf(borrowed));
        } else if (suite != null && Pairing.hasSuite(of(base), suite)) {
            ofHead = List.of(uncommitted, new SuiteFiles(of(base), suite).among(changed));
            after = take(head, ofHead, FIRST);
            warnings.add("This branch removes the suite " + suite + ". The base's copy ran on both sides.");
        }
        Build before = take(base, List.of(borrowed), FIRST);
        if (before.folder().equals(after.folder())) {
            before = twinOf(base);
        }
        if (!before.dependencies().equals(after.dependencies())
                && !fresh.containsAll(List.of(before.folder(), after.folder()))) {
            // A build from the cache has the versions of its day. What differs between two of one day is the branch's
            // doing.
            String together = List.of(before.folder(), after.folder(), LocalDate.now(ZoneOffset.UTC))
                    .toString();
            before = take(base, List.of(borrowed), together + " base");
            after = take(head, ofHead, together);
        }
        return new Pairing(before, after, borrowed.isEmpty() ? before : sourcesOf(base), warnings);
    }

    /** Lets the cache delete a build that is no longer needed. */
    public void release(Build build) throws IOException {
        cache.release(build.folder());
    }

    @Override
    public void close() throws IOException {
        cache.close();
    }

    /** Other recipes' workloads do not run in the checkout, and their builds are too costly to make twice. */
    private Overlay suiteFiles(Build owner, String suite, List<String> changed) throws IOException {
        boolean runsInCheckout = recipe.kind() == Recipe.Kind.SOURCE || recipe.kind() == Recipe.Kind.LIBRARY;
        return runsInCheckout && !Workloads.BUILT_IN.contains(suite)
                ? new SuiteFiles(owner, suite).among(changed)
                : Overlay.NONE;
    }

    /** A commit's files, not built. */
    private Build sourcesOf(String commit) throws IOException, InterruptedException {
        Path folder = cache.take(
                keyOf(List.of(LAYOUT, commit)),
                entry -> repository.checkOut(commit, new Build(commit, recipe, entry).checkout()));
        return new Build(commit, recipe, folder);
    }

    private Build take(String commit, List<Overlay> overlays, String copy) throws IOException, InterruptedException {
        Map<String, String> visible = Environments.forBuilds(environment, recipe);
        // A build made with other compiler flags would be timed as if the commit had made the difference.
        Map<String, String> flags = new TreeMap<>(visible);
        flags.keySet().removeIf(name -> !name.matches("CC|CXX|(C|CPP|CXX|LD|RUST)FLAGS|JAVA_HOME"));
        Map<Overlay, String> digests = new LinkedHashMap<>();
        for (Overlay given : overlays) {
            Overlay overlay = given.without(Builds::isNoInput);
            if (!overlay.isEmpty()) {
                digests.put(overlay, overlay.digest());
            }
        }
        String key = keyOf(List.of(LAYOUT, commit, digests.values(), copy, recipe, python, flags));
        return new Build(
                commit, recipe, cache.take(key, entry -> fill(new Build(commit, recipe, entry), digests, visible)));
    }

    /** No build reads what {@code ablate init} writes, and the recipe is in the key by itself. */
    private static boolean isNoInput(String path) {
        return path.equals(RepositorySettings.FILE) || path.startsWith(".github/workflows/");
    }

    private static String keyOf(List<Object> facts) {
        return UUID.nameUUIDFromBytes(JsonMapper.shared().writeValueAsBytes(facts))
                .toString()
                .replace("-", "")
                .substring(0, 16);
    }

    @SuppressWarnings("try")
    private void fill(Build build, Map<Overlay, String> digests, Map<String, String> visible)
            throws IOException, InterruptedException {
        try (Closeable machine = Harness.takeMachine(environment, watcher)) {
            watcher.building(build.commit());
            fresh.add(build.folder());
            repository.checkOut(build.commit(), build.checkout());
            for (Map.Entry<Overlay, String> overlay : digests.entrySet()) {
                overlay.getKey().applyTo(build.checkout(), overlay.getValue());
            }
            new BuildSteps(build, visible, watcher::output).run(python.isEmpty() ? null : python.get(0));
        } catch (BrokenBuildException e) {
            BuildCache.delete(build.checkout());
            BuildCache.delete(build.environment());
            throw e;
        }
    }

    /** Asked once: a version manager's shim could choose differently in each checkout. */
    private static List<String> identify(String executable, Path folder, Map<String, String> environment)
            throws IOException, InterruptedException {
        Path answer = Files.createTempFile("ablate-python", ".out");
        try {
            // Through env, which searches the given PATH rather than this JVM's.
            ProcessBuilder builder = new ProcessBuilder(
                            "/usr/bin/env",
                            "--",
                            executable,
                            "-I",
                            "-c",
                            "import sys; print(sys.executable); print(sys.version)")
                    .directory(folder.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .redirectOutput(answer.toFile());
            if (Subprocess.run(builder, environment, Duration.ofMinutes(2), () -> {}) != 0 || Files.size(answer) == 0) {
                throw new InputException("the recipe's Python, " + executable + ", does not start" + OTHER_PYTHON);
            }
            return Files.readAllLines(answer);
        } catch (TimeoutException e) {
            throw new InputException("the recipe's Python, " + executable + ", " + e.getMessage() + OTHER_PYTHON, e);
        } finally {
            Files.delete(answer);
        }
    }
}
