package dev.ablate.harness;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shares out the time: each comparison gets an equal part of what is left, and passes on what it does not use. */
final class Budget {
    private final Options options;
    private final Duration each;
    private final List<Integer> weights;
    private final int minRounds;
    private int done;
    private int weightDone;
    private int weightLeft;
    private double spentByDone;
    private double spentByCurrent;
    private int roundsOfCurrent;

    /**
     * @param each the time for each comparison, unless the options have a budget
     * @param weights the number of comparisons of each workload
     * @param minRounds the first round that can give an interval
     */
    Budget(Options options, Duration each, List<Integer> weights, int minRounds) {
        this.options = options;
        this.each = each;
        this.weights = weights;
        this.minRounds = minRounds;
        this.weightLeft = weights.stream().mapToInt(Integer::intValue).sum();
    }

    int done() {
        return done;
    }

    int workloads() {
        return weights.size();
    }

    void spend(double seconds) {
        spentByCurrent += seconds;
    }

    void spendOnRound(double seconds) {
        spend(seconds);
        roundsOfCurrent++;
    }

    void nextWorkload() {
        weightDone += weights.get(done);
        weightLeft -= weights.get(done);
        done++;
        spentByDone += spentByCurrent;
        spentByCurrent = 0;
        roundsOfCurrent = 0;
    }

    /**
     * A target always gets one round. Unless the user set a budget, it gets enough for an interval.
     *
     * @param had the rounds of the target that has had the fewest
     */
    boolean allowsRound(int had) {
        boolean owed = had == 0 || (options.budget() == null && (options.rounds() != null || had < minRounds));
        return owed || spentByCurrent + spentByCurrent / roundsOfCurrent <= share();
    }

    @Nullable
    Duration timeLeft(int had) {
        if (had == 0 && done == 0) {
            return null;
        }
        Integer fixed = options.rounds();
        int expected = fixed != null ? fixed : Math.max(minRounds + 2, had + had / 2);
        double current = had == 0 ? spentByDone / weightDone * weights.get(done) : spentByCurrent / had * expected;
        if (options.budget() != null || (fixed == null && had >= minRounds)) {
            current = Math.min(current, share());
        }
        double later = (spentByDone + current) / (weightDone + weights.get(done)) * (weightLeft - weights.get(done));
        return Duration.ofSeconds((long) Math.ceil(Math.max(0, current - spentByCurrent) + later));
    }

    private double share() {
        Duration total = options.budget();
        double perComparison = total == null
                ? (double) each.toMillis() / 1000
                : Math.max(0, (double) total.toMillis() / 1000 - spentByDone) / weightLeft;
        return perComparison * weights.get(done);
    }
}
