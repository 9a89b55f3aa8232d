package dev.ablate.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The package, as its users meet it. {@link UpIT} runs its server. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PackageIT {
    private Installation installed;
    private Path home;

    @BeforeAll
    void install(@TempDir Path folder) throws Exception {
        installed = new Installation(folder);
        home = installed.newFolder();
    }

    @AfterAll
    void uninstall() throws IOException {
        installed.close();
    }

    private Launched run(String... command) throws IOException {
        return installed.run(home, Map.of(), command);
    }

    @Test
    void timeitRunsAndClassDataGoesToTheUsersCache() throws Exception {
        assertThat(run("ablate", "timeit", "-r", "1", "-s", "import enum", "enum.Enum")
                        .awaitSuccess())
                .contains("enum.Enum");
        // With this option a JVM refuses an archive that does not fit.
        assertThat(installed
                        .run(home, Map.of("JDK_JAVA_OPTIONS", "-Xshare:on"), "ablate", "python", "-c", "print(6 * 7)")
                        .awaitSuccess())
                .endsWith("42\n");
        try (Stream<Path> cached = Files.walk(home.resolve(".cache/ablate/classes"))) {
            assertThat(cached.filter(file ->
                            file.toString().endsWith(".jsa") && file.toFile().length() > 0))
                    .map(file -> file.getFileName().toString().split("-")[0])
                    .containsExactlyInAnyOrder("cli", "vm", "fork");
        }
    }

    @Test
    void itSaysItsVersionEvenWithNowhereToWrite() throws Exception {
        assertThat(installed
                        .run(home, Map.of("HOME", installed.root().toString()), "ablate", "--version")
                        .awaitSuccess())
                .isEqualTo("ablate " + Installation.VERSION + "\n");
    }

    @Test
    void bashCompletesCommandsAndOptions() throws Exception {
        String script = """
                eval "$(ablate completion)"
                for COMP_LINE in 'ablate tim' 'ablate timeit --var'; do
                  read -ra COMP_WORDS <<<"$COMP_LINE"
                  COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                  _complete_ablate 2>/dev/null
                  echo "${COMPREPLY[@]}"
                done
                """;
        assertThat(run("bash", "-c", script).awaitSuccess()).isEqualTo("timeit\n--variant\n");
    }

    @Test
    void theNoticesNameEveryLibrary() throws Exception {
        Path licenses = installed.root().resolve("licenses");
        String listed = Files.readString(licenses.resolve("java-libraries.txt")).replace(':', '.');
        try (Stream<Path> files = Files.walk(installed.root().resolve("lib"), 2)) {
            List<String> libraries = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".jar") && !name.contains("ablate-"))
                    .map(name -> name.substring(0, name.length() - "jar".length()))
                    .toList();
            assertThat(libraries).contains("jmh-core.", "icu4j.");
            assertThat(listed).contains(libraries);
        }
        assertThat(licenses.resolve("dashboard-libraries.md")).content().contains("## react ", "OFL-1.1");
        for (String text : List.of("PSF-2.0.txt", "UPL-1.0.txt", "MIT.txt", "NOTICE.md", "../LICENSE")) {
            assertThat(licenses.resolve(text)).isNotEmptyFile();
        }
    }

    /** The workflow's own commands, with a folder in place of the releases' site. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void thePullRequestExampleInstallsItAndChecksABranch(@TempDir Path folder) throws Exception {
        assumeTrue(Launched.shell(folder, Map.of(), "command -v curl && command -v python3")
                        .awaitExit()
                == 0);
        JsonNode workflow = Yamls.read("docs/examples/github-pull-request.yml").get(0);
        assertThat(workflow.toString()).doesNotContain("secrets.", "github.token");
        Map<String, String> environment = new HashMap<>(Map.of(
                "ABLATE_REPOSITORY", "example/ablate",
                "ABLATE_VERSION", Installation.VERSION,
                "GITHUB_SERVER_URL", "file://" + folder,
                "GITHUB_BASE_REF", "main",
                "GITHUB_PATH", folder + "/path",
                "GITHUB_STEP_SUMMARY", folder + "/summary",
                "RUNNER_TEMP", folder + "/temporary",
                "XDG_CACHE_HOME", folder + "/cache",
                "GIT_CONFIG_GLOBAL", "/dev/null"));
        Launched.shell(folder, environment, """
                release=$ABLATE_REPOSITORY/releases/download/v$ABLATE_VERSION
                mkdir -p "$release" temporary work
                cp "$1" "$release"
                (cd "$release" && sha256sum ablate-*.tar.gz >SHA256SUMS)
                touch path
                cd work
                printf '%s\\n' "suite = 'suite.toml'" 'threshold = 1000' '[recipe]' "kind = 'source'" "python = 'python3'" >ablate.toml
                printf '%s\\n' '[[workload]]' "name = 'sum'" "statement = 'sum(range(99))'" >suite.toml
                commit() { git -c user.name=Test -c user.email=test@example.com commit -q --allow-empty -m "$1"; }
                git init -q -b feature && git add ablate.toml suite.toml && commit Start
                git update-ref refs/remotes/origin/main HEAD && commit Next
                """, Installation.ARCHIVE.toString())
                .awaitSuccess();

        for (String step : workflow.at("/jobs/check/steps").findValuesAsString("run")) {
            environment.put(
                    "PATH", Files.readString(folder.resolve("path")).replace('\n', ':') + System.getenv("PATH"));
            Launched.shell(folder.resolve("work"), environment, step).awaitSuccess();
        }

        assertThat(folder.resolve("summary")).content().contains("Passed: 0 of 1 workload slower");
    }

    /** A whole build, of what is committed. */
    @Test
    @EnabledIfSystemProperty(named = "package.clone", matches = "true")
    void aCloneInAPathWithSpacesBuildsItself(@TempDir Path folder) throws Exception {
        String script = "git clone -q \"$1\" 'my clone'; ABLATE_NO_BUILD= 'my clone/ablate' timeit -r 1 '1 + 1'";
        assertThat(Launched.shell(folder, Map.of(), script, "file://" + Launched.CHECKOUT)
                        .awaitSuccess(Duration.ofMinutes(20)))
                .contains("ablate: building", "1 + 1");
    }
}
