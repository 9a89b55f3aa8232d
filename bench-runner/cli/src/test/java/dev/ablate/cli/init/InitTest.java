package dev.ablate.cli.init;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ablate.cli.Invocation;
import dev.ablate.commits.recipes.RepositorySettings;
import dev.ablate.protocol.git.Recipe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InitTest {
    private static final String TIMED_TEST = "def test_sum(benchmark):\n    benchmark(sum, range(9))\n";
    private static final String WORKFLOW = ".github/workflows/ablate.yml";

    @TempDir
    Path folder;

    private Path root;

    @BeforeEach
    void create() throws Exception {
        root = Files.createDirectories(folder.resolve("my project"));
        assertThat(shell("git init -q -b trunk")).isZero();
    }

    private int shell(String script) throws Exception {
        return new ProcessBuilder("/bin/sh", "-ec", script)
                .directory(root.toFile())
                .start()
                .waitFor();
    }

    private void write(String... namesAndTexts) throws IOException {
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            Path file = root.resolve(namesAndTexts[i]);
            Files.createDirectories(file.getParent());
            Files.writeString(file, namesAndTexts[i + 1]);
        }
    }

    private void commit() throws Exception {
        assumeTrue(shell("python3 -c pass") == 0, "needs python3");
        assertThat(shell("git add . && git -c user.name=Test -c user.email=test@example.com commit -qm Start"))
                .isZero();
    }

    private Invocation init(String... options) {
        return ablate("init", options);
    }

    private Invocation ablate(String command, String... options) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.put("ABLATE_LOCK", folder.resolve("lock").toString());
        environment.put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        return Invocation.in(
                root,
                environment,
                Stream.concat(Stream.of(command), Stream.of(options)).toArray(String[]::new));
    }

    private RepositorySettings written() throws IOException {
        Files.deleteIfExists(root.resolve("ablate.toml"));
        Invocation call = init("--no-trial");
        assertThat(call.status()).as(call.err()).isZero();
        return RepositorySettings.parse(Files.readAllBytes(root.resolve("ablate.toml")));
    }

    @Test
    void aPackageWithoutBenchmarksGetsAnExampleThatRuns() throws Exception {
        write("src/shapes/__init__.py", "", "tests/__init__.py", "", "conftest.py", "");
        commit();

        Invocation call = init("--action", "OWNER/ablate@v0.1.0");

        assertThat(call.status()).as(call.out() + call.err()).isZero();
        assertThat(call.out())
                .contains("an example for shapes", "Wrote benchmarks/suite.toml", "ablate check --base trunk")
                .containsPattern("import .*\\d [nµm]?s");
        assertThat(Path.of("../../docs/examples/github-pull-request.yml"))
                .content()
                .endsWith(Files.readString(root.resolve(WORKFLOW)));
        assertThat(ablate("run", "-r", "1").out())
                .as("with src on the path, as the recipe has it")
                .containsPattern("import +time");
    }

    @Test
    void aWorkloadWhoseCallIsTooLongForACheckIsSkipped() throws Exception {
        write("shapes.py", "", "benchmarks/suite.toml", """
                [[workload]]
                name = "quick"
                statement = "1"
                [[workload]]
                name = "sleeper"
                statement = "import time; time.sleep(100)"
                """);
        commit();

        Invocation call = init();

        assertThat(call.status()).as(call.out() + call.err()).isZero();
        assertThat(call.out()).contains("takes over 5 s", "  sleeper\n").containsPattern("quick .*\\d [nµm]?s");
        assertThat(RepositorySettings.in(root).skip()).containsExactly("sleeper");
        assertThat(ablate("run", "--list").out()).isEqualTo("quick\n");
    }

    @Test
    void aTrialThatFailsSaysWhyAndKeepsTheFiles() throws Exception {
        write("shapes.py", "import not_installed\n");
        commit();

        Invocation call = init();

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.out()).contains("not_installed", "The trial did not pass");
        assertThat(root.resolve("ablate.toml")).exists();
    }

    @Test
    void pytestSuitesGetTheRequirementsThatTheProjectDeclares() throws Exception {
        write("bench/test_speed.py", TIMED_TEST, "setup.py", "");
        assertThat(written().suite()).isEqualTo("bench");
        assertThat(written().recipe().install()).containsExactly(".", "pytest");

        write("requirements-dev.txt", "");
        assertThat(written().recipe().install()).containsExactly(".", "-r", "requirements-dev.txt", "pytest");

        String extras = "\uFEFF[project]\r\nname = 'shapes'\r\n[project.optional-dependencies]\r\nTests = ['six']\r\n";
        write("pyproject.toml", extras);
        assertThat(written().recipe().install()).containsExactly(".[Tests]", "pytest");

        write("pyproject.toml", extras + """
                [dependency-groups]
                unit_tests = ['pytest>9', 'six; os_name == "posix"', { include-group = 'benchmark' }]
                benchmark = [{ include-group = 'Unit-Tests' }, 'pympler']
                """);
        assertThat(written().recipe().install())
                .containsExactly(".", "pytest>9", "six; os_name == \"posix\"", "pympler");
    }

    @Test
    void anAsvSuiteIsBuiltAsItsConfFileSays() throws Exception {
        write("perf/benchmarks/sums.py", "def time_sum():\n    pass\n");
        write("perf/asv.conf.json", "{\"project\": \"shapes\", \"build_command\": [\"python build.py\"]}");

        RepositorySettings settings = written();

        assertThat(settings.suite()).isEqualTo("perf/asv.conf.json");
        assertThat(settings.recipeFor(settings.suite(), root).build()).contains("build.py");
    }

    @Test
    void theExampleIsForThePackageOfTheProjectsName() throws Exception {
        write("pyproject.toml", "[project]\nname = 'My.Shapes'\n", "src/aid/__init__.py", "", "src/my_shapes.py", "");

        assertThat(written().recipe().kind()).isEqualTo(Recipe.Kind.LIBRARY);
        assertThat(root.resolve("benchmarks/suite.toml")).content().contains("import = \"my_shapes\"");
        assertThat(root.resolve(WORKFLOW)).content().containsPattern("uses: \\w+/[\\w.-]+@v\\d");
    }

    @Test
    void nothingIsOverwritten() throws Exception {
        write("shapes/__init__.py", "", "benchmarks/suite.toml", "# mine", WORKFLOW, "# mine");
        assertThat(init("--no-trial").err()).contains("benchmarks/suite.toml is in the way");

        write("ablate.toml", "# mine");
        assertThat(init("--no-trial").out()).startsWith("Kept ablate.toml\nKept " + WORKFLOW);
        for (String name : List.of("benchmarks/suite.toml", WORKFLOW, "ablate.toml")) {
            assertThat(root.resolve(name)).hasContent("# mine");
        }

        Files.delete(root.resolve(WORKFLOW));
        write(".github/workflows/ci.yml", "      - run: ablate check --base main\n");
        assertThat(init("--no-trial").out()).contains("Kept .github/workflows/ci.yml");
        assertThat(root.resolve(WORKFLOW)).doesNotExist();
    }

    @Test
    void whatCannotWorkIsRefusedBeforeAFileIsWritten() throws Exception {
        assertThat(init().err()).contains("no commit to build");
        assertThat(init("--no-trial").err()).contains("neither benchmarks nor a Python package");
        assertThat(init("--action", "a\nb").err()).contains("--action takes");
        write("pyproject.toml", "[project");
        assertThat(init("--no-trial").err()).contains("pyproject.toml");
        assertThat(root.toFile().list()).containsExactlyInAnyOrder(".git", "pyproject.toml");
    }
}
