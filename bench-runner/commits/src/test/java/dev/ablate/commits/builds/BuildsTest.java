package dev.ablate.commits.builds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ablate.commits.git.Overlay;
import dev.ablate.commits.recipes.AsvRecipe;
import dev.ablate.commits.recipes.RepositorySettings;
import dev.ablate.harness.Harness;
import dev.ablate.harness.Listener;
import dev.ablate.harness.Options;
import dev.ablate.harness.suites.Workloads;
import dev.ablate.protocol.git.Recipe;
import dev.ablate.results.format.AsvConf;
import dev.ablate.results.model.Results;
import dev.ablate.results.report.Reports;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildsTest {
    /** Builds a wheel with the standard library alone, so that pip needs no index. */
    private static final String BACKEND = """
            import glob, os, zipfile

            def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
                name, *needs = open("names").read().split()
                wheel, info = f"{name}-1-py3-none-any.whl", f"{name}-1.dist-info/"
                files = {path[4:]: open(path).read() for path in glob.glob("src/*/*.py")}
                files[info + "METADATA"] = f"Metadata-Version: 2.1\\nName: {name}\\nVersion: 1\\n" + "".join(
                    f"Requires-Dist: {each}\\n" for each in needs)
                files[info + "WHEEL"] = "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n"
                files[info + "RECORD"] = "".join(f"{path},,\\n" for path in [*files, info + "RECORD"])
                with zipfile.ZipFile(os.path.join(wheel_directory, wheel), "w") as archive:
                    for path, text in files.items():
                        archive.writestr(path, text)
                return wheel
            """;

    @TempDir
    Path folder;

    private TestRepository git;
    private final Map<String, String> environment = new HashMap<>(System.getenv());
    private final List<String> built = new ArrayList<>();

    @BeforeEach
    void create() throws Exception {
        git = TestRepository.in(folder.resolve("repository"));
        environment.put("ABLATE_LOCK", folder.resolve("lock").toString());
    }

    @Test
    void aCommitIsBuiltOnceAndSeesNoToken() throws Exception {
        String commit = git.commit();
        environment.putAll(Map.of(
                "ABLATE_TOKEN",
                "secret",
                "GH_PAT",
                "secret",
                "PIP_INDEX_URL",
                "https://me:secret@index.invalid",
                "WANTED",
                "yes"));
        String recipe = "kind = 'source'\nbuild = 'env'\npass_env = ['WANTED']";
        for (int i = 0; i < 2; i++) {
            try (Builds builds = builds(recipe, 1 << 30)) {
                assertThat(builds.of(commit).log())
                        .content()
                        .contains("WANTED=yes")
                        .doesNotContain("secret");
            }
        }
        assertThat(built).containsExactly(commit);
    }

    @Test
    void settingsAndWorkflowsNeedNoNewBuildButEachSideHasItsOwn() throws Exception {
        String commit = git.commit("a", "1");
        Path edits = Files.createDirectories(folder.resolve("edits/.github/workflows"))
                .resolve("../..")
                .normalize();
        List<String> paths = List.of("ablate.toml", ".github/workflows/ablate.yml", "a");
        for (String path : paths) {
            Files.writeString(edits.resolve(path), "2");
        }
        Overlay settings = Overlay.of(edits, paths.subList(0, 2));
        try (Builds builds = builds("kind = 'source'", 1 << 30)) {
            assertThat(builds.of(commit, settings).folder())
                    .isEqualTo(builds.of(commit).folder());
            assertThat(builds.of(commit, Overlay.of(edits, paths)).checkout().resolve("a"))
                    .hasContent("2");
            Pairing pairing = builds.pair(commit, commit, settings, null);
            assertThat(pairing.base().folder()).isNotEqualTo(pairing.head().folder());
        }
    }

    @Test
    void theLeastRecentlyUsedBuildGoesFirstAndNeverOneInUse() throws Exception {
        String recipe = "kind = 'source'\nbuild = 'head -c 1000000 /dev/zero > large'";
        List<String> commits = List.of(git.commit("a", "1"), git.commit("a", "2"), git.commit("a", "3"));
        List<Build> made = new ArrayList<>();
        for (int index : new int[] {0, 1, 0, 2}) {
            try (Builds builds = builds(recipe, 2_500_000)) {
                made.add(builds.of(commits.get(index)));
            }
        }
        assertThat(made).map(build -> Files.exists(build.folder())).containsExactly(true, false, true, true);
        try (Builds builds = builds(recipe, 1)) {
            Build first = builds.of(commits.get(0));
            assertThat(builds.twinOf(commits.get(0)).folder()).exists().isNotEqualTo(first.folder());
            assertThat(first.checkout()).exists();
        }
    }

    @Test
    void aBrokenBuildShowsItsLogAndIsNotKept() throws Exception {
        String commit = git.commit();
        try (Builds builds = builds("kind = 'source'\nbuild = 'echo no $((6*7)); false; true'", 1 << 30)) {
            for (int i = 0; i < 2; i++) {
                assertThatThrownBy(() -> builds.of(commit))
                        .isInstanceOf(BrokenBuildException.class)
                        .hasMessageContaining("no 42");
            }
        }
    }

    @Test
    void aBuildThatTheMachineFailedSaysNothingOfItsCommit() throws Exception {
        String commit = git.commit();
        try (Builds builds =
                builds("kind = 'source'\nbuild = 'printf \"No space %s on device\" left; false'", 1 << 30)) {
            assertThatThrownBy(() -> builds.of(commit))
                    .isNotInstanceOf(BrokenBuildException.class)
                    .hasMessageContaining("could not be built this time: No space left");
        }
    }

    @Test
    void anInterpreterIsWhatItsCommandBuilds() throws Exception {
        needPython();
        String base = git.commit("main.sh", "#!/bin/sh\nSIDE=base exec python3 \"$@\"\n");
        String head = git.commit("main.sh", "#!/bin/sh\nSIDE=head exec python3 \"$@\"\n");
        try (Builds builds =
                builds("kind = 'interpreter'\nbuild = 'install main.sh python'\nexecutable = 'python'", 1 << 30)) {
            assertThat(failures(builds, base, head, "import os; raise ValueError(os.environ['SIDE'])"))
                    .containsExactly("ValueError: base", "ValueError: head");
        }
    }

    @Test
    void aLibraryComesFromItsOwnEnvironmentWithTheOtherSidesDependencies() throws Exception {
        needPython();
        assumeTrue(
                new ProcessBuilder("python3", "-c", "import ensurepip").start().waitFor() == 0, "needs venv");
        String project = "[build-system]\nrequires = []\nbuild-backend = 'backend'\nbackend-path = ['.']\n";
        var dependency = TestRepository.in(folder.resolve("helper"));
        dependency.commit("backend.py", BACKEND, "names", "helper", "src/helper/__init__.py", "WORD = 'helped '");
        buildWheel(dependency.root());
        String library = "import helper\nSIDE = helper.WORD + ";
        String base = git.commit(
                "pyproject.toml",
                project,
                "backend.py",
                BACKEND,
                "names",
                "shapes helper",
                "src/shapes/__init__.py",
                library + "'base'");
        String head = git.commit("src/shapes/__init__.py", library + "'head'");
        // What an editable install does: it puts the work tree on every process's path.
        Path workTree = git.root().resolve("src");
        environment.put("PYTHONPATH", workTree.toString());

        String recipe = "kind = 'library'\npass_env = ['PYTHONPATH']\ninstall = ['--no-index', '--find-links', '"
                + dependency.root() + "', '.']";
        try (Builds builds = builds(recipe, 1 << 30)) {
            assertThat(failures(builds, base, head, "import shapes; raise ValueError(shapes.SIDE)"))
                    .containsExactly("ValueError: helped base", "ValueError: helped head");
            assertThat(failures(
                            builds, base, head, "import sys; sys.path.insert(0, '" + workTree + "'); import shapes"))
                    .hasSize(2)
                    .allMatch(message -> message.contains("shapes was imported from " + workTree));
            assertThat(builds.of(head).dependencies()).contains("helper-1").doesNotContain("shapes-1");
        }

        dependency.commit("backend.py", BACKEND.replace("}-1", "}-2").replace("Version: 1\\n", "Version: 2\\n"));
        buildWheel(dependency.root());
        try (Builds builds = builds(recipe, 1 << 30)) {
            Pairing pairing = builds.pair(base, git.commit(), Overlay.NONE, null);
            assertThat(pairing.base().dependencies())
                    .as("of the base, which was cached before the release")
                    .contains("helper-2");
            assertThat(pairing.warnings()).isEmpty();
        }
    }

    @Test
    void asvsCommandsBuildAndInstallACommit() throws Exception {
        needPython();
        String commit = git.commit("py/backend.py", BACKEND, "py/names", "shapes", "py/src/shapes/__init__.py", "");
        AsvConf conf = AsvConf.parse("""
                {"project": "shapes", "repo_subdir": "py", "matrix": {"env": {"MODE": ["a $b", "c"]}},
                 "build_command": [
                   "return-code=0,3 sh -c 'exit 3'",
                   "in-dir={conf_dir} WHO={project} sh -c 'echo \\"$MODE, $WHO, {{x}}\\" > said'",
                   "python -c \\"import backend; backend.build_wheel('{build_cache_dir}')\\""]}""".getBytes(UTF_8));
        try (Builds builds = builds(AsvRecipe.of(conf, Path.of("py/src")), 1 << 30)) {
            Build build = builds.of(commit);
            assertThat(build.modules()).containsExactly("shapes");
            assertThat(build.checkout().resolve("py/src/said")).hasContent("a $b, shapes, {x}");
        }
        AsvConf plain = AsvConf.parse("{\"matrix\": {\"six\": [], \"pip+a\": [\"1.2\"], \"b\": null}}".getBytes(UTF_8));
        assertThat(AsvRecipe.of(plain, Path.of("")).install()).containsExactly("six", "a==1.2", "./");
    }

    @Test
    void aSuiteImpliesARecipeWhereThereIsNone() throws Exception {
        git.commit(
                "asv/asv.conf.json",
                "{}",
                "asv/benchmarks/__init__.py",
                "",
                "tests/test_a.py",
                "def test_a(benchmark): pass");
        RepositorySettings none = RepositorySettings.DEFAULT;
        assertThat(none.recipeFor("asv", git.root()).kind()).isEqualTo(Recipe.Kind.SOURCE);
        git.commit("pyproject.toml", "");
        assertThat(none.recipeFor("asv/benchmarks", git.root()).kind()).isEqualTo(Recipe.Kind.LIBRARY);
        assertThat(none.recipeFor("tests", git.root()).python()).isEqualTo("python3");
        Recipe several = RepositorySettings.parse("[recipe]\nkind = 'source'\npython = ['a', 'b']".getBytes(UTF_8))
                .recipeFor("asv", git.root());
        assertThat(several.forPython("b"))
                .isEqualTo(Recipe.of(Recipe.Kind.SOURCE).on("b", null));
        assertThatThrownBy(() -> several.forPython("c")).hasMessageContaining("does not name the Python c");
    }

    @Test
    void plainSourcesGuardAPackageThatIsOnNeitherSidesPath() throws Exception {
        needPython();
        String base = git.commit("packages/core/shapes/__init__.py", "");
        String head = git.commit();
        environment.put("PYTHONPATH", git.root().resolve("packages/core").toString());
        try (Builds builds = builds("kind = 'source'\npython = 'python3'", 1 << 30)) {
            assertThat(failures(builds, base, head, "import shapes"))
                    .hasSize(2)
                    .allMatch(message -> message.contains("not from the build under test"));
        }
    }

    @Test
    void settingsThatCannotBeMeantAreRefused() {
        Map.of(
                        "treshold = 5", "unknown key 'treshold'",
                        "threshold = '5'", "number of percent",
                        "suite = '../x.toml'", "inside the repository",
                        "suite = ", "not valid TOML",
                        "[recipe]\nkind = 'wheel'", "source, library, interpreter or vm",
                        "[recipe]\nkind = 'vm'\npython = 'python3'", "takes no 'python'",
                        "[recipe]\nkind = 'interpreter'\nbuild = 'make'", "needs 'build' and 'executable'",
                        "[recipe]\nkind = 'vm'\npass_env = ['ABLATE_TOKEN']", "never passed")
                .forEach((text, message) -> assertThatThrownBy(() -> RepositorySettings.parse(text.getBytes(UTF_8)))
                        .hasMessageStartingWith("ablate.toml: ")
                        .hasMessageContaining(message));
        assertThat(RepositorySettings.parse("\uFEFFthreshold = 2.5\r\n".getBytes(UTF_8))
                        .thresholds()
                        .time())
                .isEqualTo(0.025);
    }

    private Builds builds(String recipe, long limit) throws Exception {
        return builds(
                RepositorySettings.parse(("[recipe]\n" + recipe).getBytes(UTF_8))
                        .recipe(),
                limit);
    }

    private Builds builds(Recipe parsed, long limit) throws Exception {
        return new Builds(git.open(), parsed, folder.resolve("cache"), limit, environment, new Builds.Watcher() {
            @Override
            public void building(String commit) {
                built.add(commit);
            }
        });
    }

    private List<String> failures(Builds builds, String base, String head, String setup) throws Exception {
        Results results = Harness.measure(
                Workloads.timeit(setup, "pass"),
                new Pairing(builds.of(base), builds.of(head)).targets("base", "head"),
                Options.builder()
                        .directory(folder)
                        .environment(environment)
                        .rounds(1)
                        .build(),
                Listener.NONE);
        return Reports.within(results).failures().stream()
                .map(failed -> failed.failure().message())
                .toList();
    }

    private static void buildWheel(Path project) throws Exception {
        assertThat(new ProcessBuilder("python3", "-B", "-c", "import backend; backend.build_wheel('.')")
                        .directory(project.toFile())
                        .start()
                        .waitFor())
                .isZero();
    }

    private static void needPython() throws Exception {
        assumeTrue(
                new ProcessBuilder("/bin/sh", "-c", "python3 -c pass").start().waitFor() == 0, "needs python3");
    }
}
