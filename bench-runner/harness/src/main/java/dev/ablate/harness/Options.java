package dev.ablate.harness;

import dev.ablate.harness.process.Assignment;
import dev.ablate.results.gate.Thresholds;
import dev.ablate.results.input.InputException;
import dev.ablate.results.model.Plan;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to measure. The defaults are in {@link Builder}.
 *
 * @param budget for all workloads together; null gives each comparison {@link #DEFAULT_BUDGET_EACH}
 * @param rounds exactly so many; null goes on until there is a verdict
 * @param loops passes of the loop in each slice, with the setup run afresh before each; null calibrates
 * @param warmup for each process; null goes on until its values have settled
 * @param margin a difference within this fraction is {@code equivalent}
 * @param threshold for a gate: rounds end once a slowdown past this fraction is proven or ruled out
 * @param gate for a check: rounds go on until memory is settled too, and a slower workload is profiled
 * @param profile whether every workload is profiled
 * @param processTime whether to read the process's CPU time instead of the clock
 * @param pinned whether targets that take turns share one CPU, where the system allows
 * @param counters whether workloads on the VM are counted too
 * @param confined whether the VM is kept from the environment, and from files other than the workload's own
 * @param timeLimit for a process's setup, and for each of its slices
 * @param callLimit for each slice, in place of the time limit; null for none
 * @param memoryLimit in bytes: the VM's heap, or what another Python and its children hold together
 * @param directory where processes run, unless their target says otherwise
 * @param environment of the processes, less Ablate's own variables; {@code ABLATE_LOCK} names the machine's lock file
 */
public record Options(
        @Nullable Duration budget,
        @Nullable Integer rounds,
        @Nullable Long loops,
        @Nullable Duration warmup,
        double margin,
        @Nullable Double threshold,
        @Nullable Thresholds gate,
        boolean profile,
        boolean processTime,
        boolean pinned,
        boolean counters,
        boolean confined,
        Duration timeLimit,
        @Nullable Duration callLimit,
        long memoryLimit,
        Path directory,
        Map<String, String> environment,
        @Nullable String machineName) {
    public static final Duration DEFAULT_BUDGET_EACH = Duration.ofSeconds(60);

    public static final Duration DEFAULT_TIME_LIMIT = Duration.ofSeconds(60);

    private static final Duration GENEROUS_TIME_LIMIT = Duration.ofMinutes(10);
    private static final long MIN_MEMORY_LIMIT = 64 << 20;

    public Options {
        require(budget == null || budget.compareTo(Duration.ZERO) > 0, "the budget must be above 0");
        require(rounds == null || rounds > 0, "the number of rounds must be at least 1");
        require(loops == null || loops > 0, "the number of loops must be at least 1");
        require(margin >= 0 && margin < 1, "the margin must be at least 0 % and below 100 %");
        require(timeLimit.compareTo(Duration.ZERO) > 0, "the time limit must be above 0");
        require(memoryLimit >= MIN_MEMORY_LIMIT, "the memory limit must be at least 64 MiB");
        directory = directory.toAbsolutePath();
        environment = Map.copyOf(environment);
    }

    public static Builder builder() {
        return new Builder();
    }

    /**
     * A suite can raise the default limit, and not one that the user chose. Under a budget, one that knows no limit keeps
     * the default: a single workload could use the others' time up.
     */
    public Duration timeLimitFor(Duration allowedBySuite) {
        if (!timeLimit.equals(DEFAULT_TIME_LIMIT) || allowedBySuite.compareTo(timeLimit) <= 0) {
            return timeLimit;
        }
        if (allowedBySuite.equals(Assignment.ANY_TIME)) {
            return budget == null ? GENEROUS_TIME_LIMIT : timeLimit;
        }
        return allowedBySuite;
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new InputException(message);
        }
    }

    public static final class Builder {
        private @Nullable Duration budget;
        private @Nullable Integer rounds;
        private @Nullable Long loops;
        private @Nullable Duration warmup;
        private double margin = Plan.DEFAULT_MARGIN;
        private @Nullable Double threshold;
        private @Nullable Thresholds gate;
        private boolean profile;
        private boolean processTime;
        private boolean pinned = true;
        private boolean counters = true;
        private boolean confined;
        private Duration timeLimit = DEFAULT_TIME_LIMIT;
        private @Nullable Duration callLimit;
        private long memoryLimit = 2L << 30;
        private Path directory = Path.of("");
        private Map<String, String> environment = System.getenv();
        private @Nullable String machineName;

        private Builder() {}

        public Builder budget(@Nullable Duration budget) {
            this.budget = budget;
            return this;
        }

        public Builder rounds(@Nullable Integer rounds) {
            this.rounds = rounds;
            return this;
        }

        public Builder loops(@Nullable Long loops) {
            this.loops = loops;
            return this;
        }

        public Builder warmup(@Nullable Duration warmup) {
            this.warmup = warmup;
            return this;
        }

        public Builder margin(double margin) {
            this.margin = margin;
            return this;
        }

        public Builder threshold(@Nullable Double threshold) {
            this.threshold = threshold;
            return this;
        }

        public Builder gate(@Nullable Thresholds gate) {
            this.gate = gate;
            return threshold(gate == null ? null : Double.valueOf(gate.time()));
        }

        public Builder profile(boolean profile) {
            this.profile = profile;
            return this;
        }

        public Builder processTime(boolean processTime) {
            this.processTime = processTime;
            return this;
        }

        public Builder pinned(boolean pinned) {
            this.pinned = pinned;
            return this;
        }

        public Builder counters(boolean counters) {
            this.counters = counters;
            return this;
        }

        public Builder confined(boolean confined) {
            this.confined = confined;
            return this;
        }

        public Builder timeLimit(Duration timeLimit) {
            this.timeLimit = timeLimit;
            return this;
        }

        public Builder callLimit(@Nullable Duration callLimit) {
            this.callLimit = callLimit;
            return this;
        }

        public Builder memoryLimit(long memoryLimit) {
            this.memoryLimit = memoryLimit;
            return this;
        }

        public Builder directory(Path directory) {
            this.directory = directory;
            return this;
        }

        public Builder environment(Map<String, String> environment) {
            this.environment = environment;
            return this;
        }

        public Builder machineName(@Nullable String machineName) {
            this.machineName = machineName;
            return this;
        }

        public Options build() {
            return new Options(
                    budget,
                    rounds,
                    loops,
                    warmup,
                    margin,
                    threshold,
                    gate,
                    profile,
                    processTime,
                    pinned,
                    counters,
                    confined,
                    timeLimit,
                    callLimit,
                    memoryLimit,
                    directory,
                    environment,
                    machineName);
        }
    }
}
