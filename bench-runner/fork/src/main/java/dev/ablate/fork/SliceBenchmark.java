package dev.ablate.fork;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/**
 * One iteration is one slice. The statement is data to the JVM, a tree that the interpreter walks, so no compiler can
 * drop it from the loop.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
public class SliceBenchmark {
    private final Turns turns = Turns.current();

    @Setup(Level.Iteration)
    public void awaitTurn() {
        turns.awaitTurn();
    }

    @Benchmark
    public @Nullable Object slice() {
        return turns.runSlice();
    }

    @TearDown(Level.Iteration)
    public void endTurn() {
        turns.endTurn();
    }

    /** A profiler is how JMH hands out each iteration's time as soon as it has it. */
    public static final class Score implements InternalProfiler {
        @Override
        public String getDescription() {
            return "Passes each slice's time to the harness";
        }

        @Override
        public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {}

        @Override
        public Collection<? extends Result<?>> afterIteration(
                BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
            for (Result<?> only : result.getRawPrimaryResults()) {
                Turns.current().scored(only.getScore());
            }
            return List.of();
        }
    }
}
