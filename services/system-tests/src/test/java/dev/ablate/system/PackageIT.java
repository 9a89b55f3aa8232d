package dev.ablate.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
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

/** The wheel, as users without Java meet it. {@link UpIT} runs its server, and {@link DeploymentIT} the archive. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PackageIT {
    private Installation installed;
    private Path home;

    @BeforeAll
    void install(@TempDir Path folder) throws Exception {
        installed = Installation.ofWheels(folder, "ablate");
        home = installed.newFolder();
    }

    @AfterAll
    void uninstall() throws IOException {
        if (installed != null) {
            installed.close();
        }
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

    /** One that was made while the loop waited for the compiler left it interpreted for good, at a third of the speed. */
    @Test
    void theClassDataArchiveLetsTheInterpretersLoopBeCompiled() throws Exception {
        String program = "def f(n): n += 1; return n\nfor i in range(50_000): f(i)";
        run("ablate", "python", "-c", "pass").awaitSuccess();
        assertThat(installed
                        .run(
                                home,
                                Map.of("JDK_JAVA_OPTIONS", "-Xshare:on -Xbatch -XX:+PrintCompilation"),
                                "ablate",
                                "python",
                                "-c",
                                program)
                        .awaitSuccess())
                .contains("Execution::interpret");
    }

    @Test
    void initAndCheckFindASlowEditOnCPython() throws Exception {
        String script = """
                mkdir project; cd project
                echo 'def work(): return sum(range(100))' >shapes.py
                printf '%s\\n' '[[workload]]' "name = 'work'" "setup = 'import shapes'" "statement = 'shapes.work()'" >suite.toml
                git init -q -b main && git add . && git -c user.name=Test -c user.email=test@example.com commit -qm Start
                ablate init
                echo 'def work(): return sum(range(10000))' >shapes.py
                ablate check --base main || echo "status $?"
                """;
        assertThat(run("bash", "-ec", script).awaitSuccess())
                .contains("Found a TOML suite: suite.toml", "Failed: 1 of 1 workload slower")
                .endsWith("status 1\n");
        assertThat(run("ablate", "timeit", "-r", "1", "--python", "python3", "6 * 7")
                        .awaitSuccess())
                .containsPattern("6 \\* 7 .*\\d ns");
    }

    @Test
    void theServersCommandsSayHowToInstallIt() throws Exception {
        try (Launched up = run("ablate", "up", "--port", "0")) {
            assertThat(up.awaitExit()).isEqualTo(2);
            assertThat(up.output()).contains("'ablate[server]'");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theTagNamesTheNewestGlibcThatTheRuntimeNeeds() throws Exception {
        String script = """
                find "$1/runtime" -type f -name '*.so' -exec readelf --version-info {} + |
                  grep -o 'GLIBC_2\\.[0-9]*' | cut -d. -f2 | sort -n | tail -1
                """;
        String newest = Launched.shell(home, Map.of(), script, installed.root().toString())
                .awaitSuccess();
        assertThat(Installation.ARCHIVE.getParent())
                .isDirectoryContaining(
                        "glob:**/ablate-*-manylinux_2_" + Math.max(17, Integer.parseInt(newest.strip())) + "_*.whl");
    }

    /** A JDK's own list can be a link into its system, and without one nothing could be sent over HTTPS. */
    @Test
    void theRuntimeTrustsCertificateAuthorities() throws Exception {
        Path list = installed.root().resolve("runtime/lib/security/cacerts");
        assertThat(KeyStore.getInstance(list.toFile(), (char[]) null).size()).isGreaterThan(20);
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
        try (Stream<Path> files = Files.walk(Launched.CHECKOUT.resolve("target/home/lib"), 2)) {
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
        assertThat(licenses.resolve("PostgreSQL-libraries.txt")).content().contains("Eric Young");
        assertThat(installed.root().resolve("runtime/legal/java.base/LICENSE"))
                .content()
                .contains("CLASSPATH");
    }

    /** The action's own commands, with a folder in place of the releases' site. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void theActionInstallsItAndChecksABranch(@TempDir Path folder) throws Exception {
        assumeTrue(Launched.shell(folder, Map.of(), "command -v curl && command -v python3")
                        .awaitExit()
                == 0);
        Map<String, String> environment = new HashMap<>(Map.of(
                "ACTION_REPOSITORY", "example/ablate",
                "GITHUB_ACTION_PATH", Launched.CHECKOUT.toString(),
                "GITHUB_SERVER_URL", "file://" + folder,
                "GITHUB_BASE_REF", "main",
                "GITHUB_PATH", folder + "/path",
                "GITHUB_STEP_SUMMARY", folder + "/summary",
                "RUNNER_TEMP", folder + "/temporary",
                "XDG_CACHE_HOME", folder + "/cache",
                "GIT_CONFIG_GLOBAL", "/dev/null"));
        environment.putAll(Map.of(
                "GITHUB_EVENT_NAME", "pull_request",
                "GITHUB_OUTPUT", folder + "/output",
                "ARGUMENTS", "--only 'a *'"));
        Launched.shell(folder, environment, """
                release=$ACTION_REPOSITORY/releases/download/v$2
                mkdir -p "$release" temporary work
                cp "${1%/*}"/ablate-*.whl "$release"
                (cd "$release" && sha256sum ablate*.whl >SHA256SUMS-wheels)
                touch path
                cd work
                printf '%s\\n' "suite = 'suite.toml'" 'threshold = 1000' '[recipe]' "kind = 'source'" "python = 'python3'" >ablate.toml
                printf '%s\\n' '[[workload]]' "name = 'a sum'" "statement = 'sum(range(99))'" >suite.toml
                printf '%s\\n' '[[workload]]' "name = 'unwanted'" "statement = '1 / 0'" >>suite.toml
                commit() { git -c user.name=Test -c user.email=test@example.com commit -q --allow-empty -m "$1"; }
                git init -q -b feature && git add ablate.toml suite.toml && commit Start
                printf '%s\\n' 'launched*' 'measuring.lock*' >>.git/info/exclude
                git update-ref refs/remotes/origin/main HEAD && commit Next
                """, Installation.ARCHIVE.toString(), Installation.VERSION)
                .awaitSuccess();

        StringBuilder log = new StringBuilder();
        for (JsonNode step : Yamls.read("action.yml").get(0).at("/runs/steps")) {
            if (step.has("id") && step.has("run")) {
                assertThat(step.toString()).doesNotContain("token");
                environment.put(
                        "PATH", Files.readString(folder.resolve("path")).replace('\n', ':') + System.getenv("PATH"));
                String script = step.path("run").asString();
                Launched command = Launched.shell(folder.resolve("work"), environment, script);
                log.append(command.awaitSuccess());
            }
        }

        assertThat(folder.resolve("output")).as("%s", log).hasContent("status=0");
        assertThat(folder.resolve("summary")).content().contains("Passed: 0 of 1 workload slower");
        assertThat(folder.resolve("temporary/ablate/reports/flames.html")).isNotEmptyFile();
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
