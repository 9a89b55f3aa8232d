package dev.ablate.harness.suites.pytest;

import dev.ablate.harness.meters.Meter;
import dev.ablate.harness.process.Assignment;
import dev.ablate.harness.process.WorkerException;
import dev.ablate.harness.suites.Findings;
import dev.ablate.harness.suites.Lister;
import dev.ablate.harness.suites.PythonFiles;
import dev.ablate.harness.suites.Selection;
import dev.ablate.harness.suites.Suite;
import dev.ablate.harness.suites.Task;
import dev.ablate.harness.suites.versions.Versions;
import dev.ablate.results.model.WorkloadId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * The timed tests that the project's own pytest collects. Each is a workload, named by its node id.
 *
 * @param path the file or folder
 * @param given that, or a node id within it
 */
record PytestSuite(Path path, String given) implements Suite {
    private static final Pattern FOR_TESTS = Pattern.compile("(?i)(.*[-_])?tests?([-_].*)?");

    private static final int LONGEST_NAME = 1000;

    /** A large project takes minutes to collect. */
    private static final Duration COLLECTING = Duration.ofMinutes(10);

    /** The same however much of it is run, since node ids are a project's own. */
    @Override
    public String name() {
        return "pytest";
    }

    @Override
    public boolean needsRealPython() {
        return true;
    }

    @Override
    public Set<String> options() {
        return Set.of("-k", "-m");
    }

    @Override
    public List<Task> tasks(Selection selection, Lister lister) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(selection.arguments());
        selection.options().forEach((option, value) -> arguments.addAll(List.of(option, value)));
        Map<String, Object> suite = new HashMap<>(Map.of(
                "path", given, "directory", project().toString(), "arguments", arguments, "packages", packages()));
        Assignment whole = assignment(Map.copyOf(suite)).allowing(COLLECTING);
        Findings findings = new Findings(name(), selection, whole);
        try {
            for (JsonNode found : lister.findOnEach(whole)) {
                suite.putIfAbsent("root", found.path("root").asString());
                suite.putIfAbsent("settings", found.path("settings").asString(""));
                add(found, selection, findings);
            }
        } catch (WorkerException e) {
            findings.addBroken(name(), e);
        }
        return findings.sharing(
                "file",
                files -> {
                    suite.put("files", files);
                    return Map.copyOf(suite);
                },
                task -> true);
    }

    private static void add(JsonNode found, Selection selection, Findings findings) {
        Path root = Path.of(found.path("root").asString());
        Versions versions = new Versions(
                file -> file.startsWith(root) && (file.endsWith("conftest.py") || isAmongTests(root.relativize(file))));
        Map<Path, Boolean> mentionsCodspeed = new HashMap<>();
        for (JsonNode function : found.path("functions")) {
            Path file = Path.of(function.path("file").asString());
            // By the tests' text, and not by what is installed: that may differ between the sides.
            boolean likeCodspeed = mentionsCodspeed.computeIfAbsent(
                    file,
                    unused -> PythonFiles.textOf(file).toLowerCase(Locale.ROOT).contains("codspeed"));
            String text = versions.textOf(
                    function, file, List.of(function.path("name").asString(), "pytestmark"));
            String version = WorkloadId.hash(likeCodspeed + " " + selection.arguments() + text);
            for (JsonNode test : function.path("tests")) {
                String id = test.path("id").asString();
                findings.add(Task.of(
                                new WorkloadId("pytest", shortened(id), Map.of(), version),
                                test.path("markers")
                                        .valueStream()
                                        .map(JsonNode::asString)
                                        .toList(),
                                assignment(Map.of("id", id, "file", file.toString(), "likeCodspeed", likeCodspeed))
                                        .allowing(Assignment.ANY_TIME),
                                Meter.TIMING,
                                findings.sourcesIn(file))
                        .alsoCalled(enclosing(id)));
            }
        }
        for (JsonNode broken : found.path("broken")) {
            String id = broken.path("id").asString();
            Path file = root.resolve(id.split("::", 2)[0]);
            // An ordinary test that cannot be imported is none of a measurement's business.
            if (PythonFiles.under(file)
                    .anyMatch(each -> PythonFiles.textOf(each).contains("benchmark"))) {
                findings.addBroken(
                        id.isEmpty() ? "pytest" : id,
                        new WorkerException(
                                broken.path("message").asString(),
                                broken.path("traceback").asString()));
            }
        }
    }

    /** A parameter's whole text can be in a node id, and a server limits the length of a name. */
    private static String shortened(String id) {
        return id.length() <= LONGEST_NAME
                ? id
                : id.substring(0, id.offsetByCodePoints(0, LONGEST_NAME / 4)) + "… " + WorkloadId.hash(id);
    }

    /** The node ids of a test's file, classes and function. */
    private static List<String> enclosing(String id) {
        String function = id.split("\\[", 2)[0];
        List<String> ids = new ArrayList<>(List.of(function));
        for (int end = function.indexOf("::"); end > 0; end = function.indexOf("::", end + 2)) {
            ids.add(function.substring(0, end));
        }
        return ids;
    }

    private static Assignment assignment(Map<String, Object> source) {
        return new Assignment("ablate_pytest", source, Map.of(), List.of(), false, List.of());
    }

    private Stream<Path> outwards() {
        return Stream.iterate(Files.isDirectory(path) ? path : path.getParent(), Objects::nonNull, Path::getParent);
    }

    /** Where pytest is started. Without a file of settings, node ids start from there. */
    private Path project() {
        return outwards()
                .filter(folder -> Stream.of(".git", "pyproject.toml", "setup.py")
                        .map(folder::resolve)
                        .anyMatch(Files::exists))
                .findFirst()
                .or(() -> outwards().filter(folder -> !isForTests(folder)).findFirst())
                .orElse(path);
    }

    /** The folder of the package that holds the tests, by its name. It may lie within the library under test. */
    private Map<String, String> packages() {
        List<Path> packages = outwards()
                .takeWhile(folder -> Files.exists(folder.resolve("__init__.py")))
                .toList();
        Optional<Path> outermost =
                packages.stream().filter(PytestSuite::isForTests).reduce((inner, outer) -> outer);
        return outermost
                .map(folder -> Map.of(
                        packages.get(packages.size() - 1)
                                .resolveSibling("")
                                .relativize(folder)
                                .toString()
                                .replace('/', '.'),
                        folder.toString()))
                .orElse(Map.of());
    }

    private static boolean isAmongTests(Path file) {
        return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
                .anyMatch(PytestSuite::isForTests);
    }

    private static boolean isForTests(Path folder) {
        return FOR_TESTS.matcher(PythonFiles.nameOf(folder)).matches() || PythonFiles.isForBenchmarks(folder);
    }
}
