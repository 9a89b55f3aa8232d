package dev.ablate.harness;

import static dev.ablate.harness.Fixtures.measure;
import static dev.ablate.harness.Fixtures.named;
import static dev.ablate.harness.Fixtures.only;
import static dev.ablate.harness.Fixtures.options;
import static dev.ablate.harness.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ablate.harness.engines.TargetSpec;
import dev.ablate.harness.suites.Workloads;
import dev.ablate.results.model.Failure;
import dev.ablate.results.model.Observation;
import dev.ablate.results.model.Results;
import dev.ablate.results.profiles.OwnTimes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What must hold on the VM and on any other Python. */
abstract class EveryTarget {
    @TempDir
    Path folder;

    abstract TargetSpec target() throws Exception;

    Failure failureOf(String setup, String statement) throws Exception {
        return only(measure(Workloads.timeit(setup, statement), options(folder), target()))
                .failure();
    }

    @Test
    void aProfileGivesTimeToTheLinesThatSpentIt() throws Exception {
        Files.writeString(folder.resolve("shop.py"), """
                import time
                STOCK = list(range(20_000))
                class Shelf:
                    def has(self, item):
                        return item in STOCK
                def order():
                    return sorted(STOCK, key=float)
                def idle():
                    time.sleep(0.0005)
                def cheap():
                    return 1
                def work():
                    Shelf().has(-1.0), cheap(), order(), cheap(), idle()
                """);
        Results results = measure(
                Workloads.timeit("import shop", "shop.work()"),
                options(folder).profile(true).counters(false),
                target());

        List<OwnTimes.FunctionTime> functions = OwnTimes.within(results).get(0).functions();
        assertThat(functions.stream().limit(3).map(each -> each.function() + " " + each.file() + ":" + each.line()))
                .as("%s", only(results).profile())
                .containsExactlyInAnyOrder("Shelf.has shop.py:5", "order shop.py:7", "idle shop.py:9");
    }

    @Test
    void exceptionFailsItsWorkloadAloneWithATracebackOfTheUsersLines() throws Exception {
        Results results = measure(write(folder, "suite.toml", """
                [[workload]]
                name = "broken"
                setup = "def half(n):\\n    return n // 0"
                statement = "x = 1\\nhalf(x)"
                [[workload]]
                name = "noisy"
                parameters = { width = [3] }
                setup = '''
                import sys
                text = \"""a
                  b\"""
                assert text == "a\\n  b" and width == 3
                assert sys.stdin.read() == ""
                '''
                statement = "print('timed\\\\t1'); print('failed', file=sys.stderr)"
                """), options(folder), target());

        Failure failure = named(results, "broken").failure();
        assertThat(failure.message()).startsWith("ZeroDivisionError");
        assertThat(failure.traceback()).startsWith("""
                Traceback (most recent call last):
                  File "<statement>", line 2, in inner
                    half(x)
                  File "<setup>", line 2, in half
                    return n // 0
                ZeroDivisionError""");
        assertThat(named(results, "noisy[width=3]").failure()).isNull();
        Observation time = named(results, "noisy[width=3]")
                .measurements()
                .get(0)
                .observations()
                .get(0);
        assertThat(time.mean()).isPositive();
        assertThat(time.warmups()).isNotEmpty();
    }

    @Test
    void statementCannotLeaveTheLoop() throws Exception {
        Failure syntax = failureOf("", "break");
        assertThat(syntax.message()).isEqualTo("SyntaxError: 'break' outside loop");
        assertThat(syntax.traceback()).containsOnlyOnce("File ").contains("File \"<statement>\", line 1");
        assertThat(failureOf("import sys", "sys.exit(0)").message()).isEqualTo("SystemExit: 0");
    }

    @Test
    void endlessLoopMeetsTheTimeLimit() throws Exception {
        var options = options(folder).timeLimit(Duration.ofSeconds(2));
        assertThat(only(measure(Workloads.timeit("", "while True: pass"), options, target()))
                        .failure()
                        .message())
                .isEqualTo("the time limit of 2 s was exceeded");
    }

    @Test
    void growthMeetsTheMemoryLimit() throws Exception {
        var hoard = Workloads.timeit("kept = []", "for i in range(2000): kept.append([i] * 100_000)");
        assertThat(only(measure(hoard, options(folder).memoryLimit(128 << 20), target()))
                        .failure()
                        .message())
                .containsAnyOf("the memory limit of 128 MiB was exceeded", "MemoryError");
    }

    @Test
    void fixedLoopsRunTheSetupBeforeEachSlice() throws Exception {
        var popping = Workloads.timeit("items = [1, 2, 3]", "items.pop()");
        assertThat(only(measure(popping, options(folder).loops(3L), target())).failure())
                .isNull();
        assertThat(only(measure(popping, options(folder).loops(4L), target()))
                        .failure()
                        .message())
                .startsWith("IndexError");
    }

    @Test
    void scriptIsTimedByItsOwnClockInsideItsCall() throws Exception {
        Workloads script = write(folder, "bench.py", """
                import pyperf

                alive = True

                def stated(loops, seconds):
                    assert alive and __builtins__.len is len
                    return loops * seconds

                if __name__ == "__main__":
                    runner = pyperf.Runner()
                    runner.metadata["description"] = "A clock whose readings are known"
                    try:
                        runner.bench_time_func("stated", stated, 1e-4, inner_loops=4)
                        runner.bench_func("unwanted", lambda: 1 / 0)
                    finally:
                        alive = False
                        with open("cleaned", "a") as file:
                            file.write("x")
                """);

        Results results = measure(script.only(List.of("sta*")), options(folder).counters(false), target());

        assertThat(results.runs().get(0).workloads()).hasSize(1);
        assertThat(only(results).measurements().get(0).level().orElseThrow()).isCloseTo(2.5e-5, within(1e-12));
        assertThat(folder.resolve("cleaned"))
                .as("listed, auditioned and measured")
                .hasContent("xxx");
    }
}
