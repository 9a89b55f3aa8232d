package dev.ablate.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Types a page's {@code sh} blocks into one shell, and looks for the {@code text} block that follows each in what it
 * printed. A comment before a block can say {@code test: in the background} or {@code test: not run}.
 */
class ManualIT {
    private static final Pattern STEP =
            Pattern.compile("(?s)(?:<!-- test: ([^>]*) -->\n)?```sh\n(.*?)```(?:\n\n```text\n(.*?)```)?");
    private static final String END_OF_STEP = "end of the step, status ";

    @TempDir
    Path folder;

    private final Map<String, String> environment = new HashMap<>();
    private Path work;
    private int partsCompared = Integer.MAX_VALUE;

    @BeforeEach
    void moveIn() throws IOException {
        Path bin = Files.createDirectory(folder.resolve("bin"));
        Files.createSymbolicLink(bin.resolve("ablate"), Launched.CHECKOUT.resolve("ablate"));
        String cpython = System.getenv("ABLATE_TEST_CPYTHON");
        if (cpython != null) {
            Files.createSymbolicLink(bin.resolve("python3.13"), Path.of(cpython));
        }
        work = Files.createDirectory(folder.resolve("work"));
        Files.writeString(folder.resolve(".gitconfig"), "[user]\nname = Test\nemail = test@example.com\n");
        environment.putAll(
                Map.of("HOME", folder.toString(), "XDG_CACHE_HOME", "", "PATH", bin + ":" + System.getenv("PATH")));
    }

    @Test
    void theReadme() throws Exception {
        requireCPython();
        Launched.shell(folder, environment, """
                cd work; mkdir benchmarks; touch benchmarks/__init__.py
                echo 'def work(size): return sum(range(size))' >shapes.py
                printf '%s\\n' 'import shapes' 'def time_few(): shapes.work(100)' 'def time_more(): shapes.work(300)' >benchmarks/sums.py
                git init -q -b main && git add . && git commit -qm Start
                echo 'def work(size): return sum(range(9 * size))' >shapes.py
                git commit -qam 'Do more'
                """).awaitSuccess();
        partsCompared = 1; // It shows the verdict of a real project, whose workloads have other names.
        follow("README.md");
    }

    @Test
    void guardingPullRequests() throws Exception {
        follow("docs/tutorials/pull-requests.md");
    }

    @Test
    void followingARepository() throws Exception {
        follow("docs/tutorials/server.md");
    }

    @Test
    void measuringASpecialization() throws Exception {
        requireCPython();
        follow("docs/tutorials/specialization.md");
    }

    private static void requireCPython() {
        assumeTrue(System.getenv("ABLATE_TEST_CPYTHON") != null, "needs a CPython 3.13 in ABLATE_TEST_CPYTHON");
    }

    private void follow(String page) throws Exception {
        List<MatchResult> typed = new ArrayList<>();
        List<Launched> servers = new ArrayList<>();
        try {
            for (MatchResult step : STEP.matcher(Files.readString(Launched.CHECKOUT.resolve(page)))
                    .results()
                    .toList()) {
                if (step.group(1) == null) {
                    typed.add(step);
                } else if (step.group(1).equals("in the background")) {
                    servers.add(Launched.shell(
                            folder, environment, "exec " + step.group(2).strip() + " --port 0"));
                    environment.put("ABLATE_URL", servers.get(0).awaitUrl());
                } else {
                    assertThat(step.group(1)).startsWith("not run");
                }
            }
            assertThat(typed).isNotEmpty();
            type(typed);
        } finally {
            servers.forEach(Launched::close);
        }
    }

    private void type(List<MatchResult> steps) throws Exception {
        String script = steps.stream()
                .map(step -> "status=0\n" + step.group(2) + "echo \"" + END_OF_STEP + "$status\"\n")
                .collect(Collectors.joining("", "cd \"$1\"; set +e; trap 'status=$?' ERR\n", ""));
        String output =
                Launched.shell(folder, environment, script, work.toString()).awaitSuccess();
        String[] printed = output.split("(?<=" + END_OF_STEP + "\\d{1,3}\n)");
        assertThat(printed).as(output).hasSameSizeAs(steps);
        for (int i = 0; i < printed.length; i++) {
            String shown = steps.get(i).group(3) == null ? "" : steps.get(i).group(3);
            assertThat(printed[i])
                    .as(steps.get(i).group(2))
                    .endsWith(END_OF_STEP + (shown.startsWith("Failed") ? 1 : 0) + "\n");
            List<String> parts = Stream.of(withoutFigures(shown).split("[\n…]"))
                    .map(String::strip)
                    .filter(part -> !part.isEmpty())
                    .limit(partsCompared)
                    .toList();
            if (!parts.isEmpty()) {
                assertThat(withoutFigures(printed[i])).containsSubsequence(parts);
            }
        }
    }

    /** Figures differ from run to run, and with them units, plots and the widths of columns. */
    private static String withoutFigures(String text) {
        return text.replaceAll("\\d[\\d.,]*( (ns|µs|ms|s|MiB)\\b)?", "N").replaceAll("[┊●─├┤━ ]+", " ");
    }
}
