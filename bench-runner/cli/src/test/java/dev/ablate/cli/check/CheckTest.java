package dev.ablate.cli.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ablate.cli.Invocation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@Execution(ExecutionMode.CONCURRENT)
class CheckTest {
    private static final String WORK = "def work():\n    return sum(range(%d))\n";

    @TempDir
    Path folder;

    private Path root;
    private final Map<String, String> environment = new HashMap<>(System.getenv());

    @BeforeEach
    void create() throws Exception {
        assumeTrue(
                new ProcessBuilder("/bin/sh", "-c", "python3 -c pass").start().waitFor() == 0, "needs python3");
        root = Files.createDirectories(folder.resolve("repository"));
        environment.put("ABLATE_LOCK", folder.resolve("lock").toString());
        environment.put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        git("init", "-q", "-b", "main");
        commit(
                "ablate.toml",
                "suite = 'bench/suite.toml'\nthreshold = 100\n[recipe]\nkind = 'source'\npython = 'python3'\n",
                "src/shapes/__init__.py",
                WORK.formatted(300),
                "bench/suite.toml",
                workload("work", "shapes.work()"));
        git("switch", "-q", "-c", "feature");
    }

    @Test
    void aSlowBranchFailsEvenIfMainBecameAsSlow() throws Exception {
        commit("src/shapes/__init__.py", WORK.formatted(9000));
        git("switch", "-q", "main");
        commit("src/shapes/__init__.py", WORK.formatted(9001));

        Invocation check = check("--head", "feature", "--junit", "../junit.xml", "--summary", "../summary.md");

        assertThat(check.out())
                .as(check.err())
                .startsWith("Failed: 1 of 1 workload slower by more than 100 %, 0 not ruled out");
        assertThat(check.status()).isEqualTo(1);
        assertThat(folder.resolve("junit.xml")).content().contains("failures=\"1\"");
        assertThat(folder.resolve("summary.md")).content().contains("| work |");
    }

    @Test
    void editsAreListedAndAWorkloadWithNoIntervalDoesNotPass() throws Exception {
        commit("bench/suite.toml", workload("work", "shapes.work()") + workload("gone", "1"));
        git("branch", "-f", "main");
        commit(
                "bench/suite.toml",
                workload("work", "shapes.work(); 1") + workload("fresh", "shapes.fresh"),
                "src/shapes/__init__.py",
                WORK.formatted(300) + "fresh = 1\n");
        Files.writeString(root.resolve("src/shapes/__init__.py"), "not Python");

        Invocation check = check("--rounds", "1", "--head", "HEAD");

        assertThat(check.out())
                .as(check.err())
                .startsWith("Undecided: 0 of 2 workloads slower by more than 100 %, 1 not ruled out, 0 newly failing")
                .contains(
                        "New: fresh",
                        "both sides): work",
                        "not checked: gone",
                        "Uncommitted changes were not measured");
        assertThat(check.status()).isEqualTo(1);
    }

    @Test
    void anUncommittedEditIsHeldToTheBasesThresholdsAndItsCauseIsNamed() throws Exception {
        Files.writeString(root.resolve("src/shapes/__init__.py"), """
                ballast = b"x" * 80_000_000
                def work():
                    return sum(range(300)) + tally()
                def tally():
                    return sum(range(30_000))
                """);
        Files.writeString(
                root.resolve("ablate.toml"),
                Files.readString(root.resolve("ablate.toml")).replace("100", "1000000"));

        Invocation check = check("--json", "--summary", "../summary.md", "--speedscope", "../speedscope.json");

        assertThat(check.status()).as(check.err()).isEqualTo(1);
        JsonNode first = JsonMapper.shared().readTree(check.out()).at("/profiles/0/functions/0");
        assertThat(first.path("function").asString() + " " + first.path("file").asString() + ":" + first.path("line"))
                .isEqualTo("tally shapes/__init__.py:5");
        assertThat(Files.readString(folder.resolve("summary.md")).split("<details>", -1)[0])
                .startsWith("### Failed: 1 of 1 workload slower by more than 100 %")
                .contains("from 100 % to 1000000 %", "| work (peak memory) |", "| tally |", "--only work")
                .doesNotContain("--head");
        assertThat(JsonMapper.shared()
                        .readTree(folder.resolve("speedscope.json"))
                        .path("profiles"))
                .hasSize(2);
    }

    @Test
    void bothSidesHaveTheHeadsHelpersAndDataAndTheirOwnCodeInChildProcesses() throws Exception {
        String suite = """
                [[workload]]
                name = "seen"
                setup = "import subprocess, sys; from bench import helper"
                statement = '''
                side = subprocess.check_output([sys.executable, "-c", "import shapes; print(shapes.SIDE)"], text=True)
                raise ValueError(" ".join([helper.WORD, open("bench/input.txt").read(), side.strip()]))
                '''
                """;
        commit(
                "bench/suite.toml",
                suite,
                "bench/helper.py",
                "WORD = 'old'",
                "bench/input.txt",
                "small",
                "src/shapes/__init__.py",
                "SIDE = 'base'");
        git("branch", "-f", "main");
        commit(
                "bench/helper.py",
                "WORD = 'new'",
                "bench/input.txt",
                "large",
                "src/shapes/__init__.py",
                "SIDE = 'head'");

        assertThat(check("--rounds", "1").out())
                .contains("failed on base: ValueError: new large base", "failed on head: ValueError: new large head");
    }

    @Test
    void aBranchCannotPointTheCheckAtAnotherSuite() throws Exception {
        commit(
                "ablate.toml",
                Files.readString(root.resolve("ablate.toml")).replace("bench/suite", "easy"),
                "easy.toml",
                workload("easy", "1"));
        assertThat(check("--rounds", "1").out()).contains("from bench/suite.toml to easy.toml", "Not ruled out: work");
    }

    @Test
    void whatTheBaseSkipsIsSaidAndABranchCannotSkipMore() throws Exception {
        String settings = Files.readString(root.resolve("ablate.toml"));
        commit(
                "ablate.toml",
                "skip = ['bro*']\n" + settings,
                "bench/suite.toml",
                workload("work", "shapes.work()") + workload("broken", "1 / 0"));
        git("branch", "-f", "main");
        commit("ablate.toml", "skip = ['bro*', 'work']\n" + settings);

        assertThat(check("--rounds", "1").out())
                .startsWith("Undecided: 0 of 1 workload")
                .contains("ablate.toml skips bro*.", "skipped workloads in ablate.toml from bro* to bro*, work");
        assertThat(check("--rounds", "1", "--only", "broken").out()).contains("ZeroDivisionError");
        assertThat(check("--skip", "work").err()).contains("no workload of suite is selected");
    }

    @Test
    void aScriptThatReachesForTheHeadsCodeFailsTheCheck() throws Exception {
        commit("bench/reach.py", """
                import os, sys, pyperf
                sys.path.insert(0, os.path.join(os.path.dirname(__file__), "..", "src"))
                import shapes
                pyperf.Runner().bench_func("work", shapes.work)
                """);
        Invocation check = check("--rounds", "1", "bench/reach.py");
        assertThat(check.out()).as(check.err()).contains("failed on base", "not from the build under test");
        assertThat(check.status()).isEqualTo(1);
    }

    @Test
    void aSuiteIsFoundAndEachPythonIsChecked() throws Exception {
        commit(
                "ablate.toml", "[recipe]\nkind = 'source'\npython = ['python3', 'bin/other']\npass_env = ['KIND']",
                "bin/other", "#!/bin/sh\nKIND=other exec python3 \"$@\"\n",
                "benchmarks/__init__.py", """
                import os, shapes
                def track_size():
                    assert not (hasattr(shapes, "NEW") and os.environ.get("KIND")), "broken here"
                    return 1
                def track_never(): return float("nan")
                def track_dropped(): return float("nan") if hasattr(shapes, "NEW") else 1
                def track_new(): return 1 if hasattr(shapes, "NEW") else float("nan")
                """);
        assertThat(root.resolve("bin/other").toFile().setExecutable(true)).isTrue();
        git("branch", "-f", "main");
        commit("src/shapes/__init__.py", "NEW = 1");

        Invocation check = check("--rounds", "1", "--output", "../results.json");

        assertThat(check.err()).contains("Found an asv suite: benchmarks");
        assertThat(check.out())
                .contains(
                        "Newly failing: track_size[Python=" + root.toRealPath().resolve("bin/other") + "]\n")
                .contains("and so not checked: track_dropped\n")
                .contains("Not compared, as the base cannot run it: track_new[Python=python3]");
        assertThat(check.status()).isEqualTo(1);
    }

    @Test
    void withNothingToCompareItExitsWithTwo() throws Exception {
        assertThat(check()).matches(check -> check.status() == 2 && check.err().contains("no commit that main lacks"));
        commit("ablate.toml", "suite = 'bench/suite.toml'\n[recipe]\nkind = 'source'\nbuild = 'exit 3'\n");
        assertThat(check()).matches(check -> check.status() == 2 && check.err().contains("does not build"));
    }

    private Invocation check(String... arguments) {
        return Invocation.in(
                root,
                environment,
                Stream.concat(Stream.of("check", "--base", "main"), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    private static String workload(String name, String statement) {
        return "[[workload]]\nname = '" + name + "'\nsetup = 'import shapes'\nstatement = '" + statement + "'\n";
    }

    private void commit(String... files) throws Exception {
        for (int i = 0; i < files.length; i += 2) {
            Files.createDirectories(root.resolve(files[i]).getParent());
            Files.writeString(root.resolve(files[i]), files[i + 1]);
        }
        git("add", "-A");
        git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-q", "-m", "Edit");
    }

    private void git(String... arguments) throws Exception {
        var builder = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
                .directory(root.toFile());
        builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
        assertThat(builder.start().waitFor()).isZero();
    }
}
