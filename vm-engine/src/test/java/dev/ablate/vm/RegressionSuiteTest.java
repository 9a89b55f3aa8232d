package dev.ablate.vm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Of CPython's own tests that pass on CPython, exactly those in {@code expected-failures.txt} fail on the VM. So a test
 * that begins to pass must leave that list, and can never fail again.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@SuppressWarnings("NullAway.Init")
class RegressionSuiteTest {
    private static final Path RESOURCES =
            Path.of("src/test/resources/regression").toAbsolutePath();
    private static final String VERSION = "3.12.1";

    /** What every build runs. */
    private static final String QUICK = """
            class coroutines descr except_star exceptions fstring generators grammar listcomps
            named_expressions patma property raise scope super type_params with yield_from
            """;

    /** What {@code -Dablate.regression=all} adds. The property may also name modules. */
    private static final String SLOW = """
            asyncgen augassign binop bool compare contextlib dataclasses decorators dict dictcomps
            enum exception_group extcall float format funcattrs functools genexps int iter itertools
            keywordonlyarg list memoryview positional_only_arg re richcmp set setcomps timeit
            tokenize tuple type_annotations unicode unpack unpack_ex
            bz2 datetime decimal pickle xml_etree
            """;

    private CPython cpython;
    private Path tests;
    private int total;
    private int failed;

    static List<String> modules() {
        String chosen = System.getProperty("ablate.regression", QUICK);
        return List.of((chosen.equals("all") ? QUICK + SLOW : chosen).split("[,\\s]+"));
    }

    @BeforeAll
    void findTheTests() throws IOException, InterruptedException {
        cpython = CPython.find();
        tests = Path.of(cpython.run("-c", "import os; print(os.__file__)")).resolveSibling("test");
        assumeTrue(
                cpython.run("-V").equals("Python " + VERSION) && Files.exists(tests.resolve("test_enum.py")),
                "the expected failures are those of CPython " + VERSION + "'s tests");
    }

    @ParameterizedTest(name = "test_{0}")
    @MethodSource("modules")
    void onlyTheExpectedTestsFail(String name, @TempDir Path folder) throws IOException, InterruptedException {
        Files.createSymbolicLink(folder.resolve("test"), tests);
        Path script = RESOURCES.resolve("passing.py");
        Path result = folder.resolve("passed.txt");
        List<String> arguments = List.of(script.toString(), folder.toString(), "test_" + name, result.toString());
        cpython.run(arguments.toArray(String[]::new));
        Set<String> failing = new TreeSet<>(Files.readAllLines(result));
        assertThat(failing).as("tests that pass on CPython").isNotEmpty();
        int count = failing.size();
        total += count;

        Files.delete(result);
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        try (Interpreter python = Interpreter.builder()
                .arguments(arguments)
                .files(FileAccess.all())
                .err(err)
                .build()) {
            assertThat(python.runFile(script))
                    .as(() -> err.toString(StandardCharsets.UTF_8))
                    .isZero();
        }
        Files.readAllLines(result).forEach(failing::remove);
        failed += failing.size();
        System.out.printf("test_%s: %d of %d pass%n", name, count - failing.size(), count);

        List<String> expected = new ArrayList<>(Files.readAllLines(RESOURCES.resolve("expected-failures.txt")));
        String prefix = "test_" + name + ".";
        expected.removeIf(line -> !line.startsWith(prefix));
        // Doctests, and tests that a module borrows from a helper, are named after where they are written.
        assertThat(failing)
                .map(test -> test.startsWith(prefix) ? test : prefix + test)
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @AfterAll
    void printTheScore() {
        System.out.printf(
                "%d of %d of CPython's tests pass (%.1f %%)%n",
                total - failed, total, 100.0 * (total - failed) / total);
    }
}
