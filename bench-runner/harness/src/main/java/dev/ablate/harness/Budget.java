package dev.ablate.harness;

import dev.ablate.results.compare.StoppingRule;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Shares out the time among workloads: each gets an equal part of what is left, and passes on what it does not use. */
final class Budget {
    private static final int TYPICAL_ROUNDS = 10;

    private final Options options;
    private final int workloads;
    private int done;
    private double spentByDone;
    private double spentByCurrent;

    Budget(Options options, int workloads) {
        this.options = options;
        this.workloads = workloads;
    }

    int done() {
        return done;
    }

    int workloads() {
        return workloads;
    }

    void spend(double seconds) {
        spentByCurrent += seconds;
    }

    void nextWorkload() {
        done++;
        spentByDone += spentByCurrent;
        spentByCurrent = 0;
    }

    /** A workload always gets one round. Unless the user set a budget, it gets enough for an interval. */
    boolean allowsRoundAfter(int rounds) {
        if (rounds == 0
                || (options.budget() == null && (options.rounds() != null || rounds < StoppingRule.MIN_ROUNDS))) {
            return true;
        }
        return spentByCurrent + spentByCurrent / rounds <= share();
    }

    @Nullable
    Duration timeLeft(int rounds) {
        if (rounds == 0 && done == 0) {
            return null;
        }
        Integer fixed = options.rounds();
        int expectedRounds = fixed != null ? fixed : Math.max(TYPICAL_ROUNDS, rounds + rounds / 3);
        double current = rounds == 0 ? spentByDone / done : spentByCurrent / rounds * expectedRounds;
        if (fixed == null || options.budget() != null) {
            current = Math.min(current, share());
        }
        double average = (spentByDone + current) / (done + 1);
        double seconds = Math.max(0, current - spentByCurrent) + average * (workloads - done - 1);
        return Duration.ofSeconds((long) Math.ceil(seconds));
    }

    private double share() {
        Duration total = options.budget();
        return total == null
                ? (double) Options.DEFAULT_BUDGET_EACH.toSeconds()
                : Math.max(0, total.toMillis() / 1e3 - spentByDone) / (workloads - done);
    }
}
