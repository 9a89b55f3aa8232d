package dev.ablate.results.compare;

import dev.ablate.results.Measurement;
import dev.ablate.results.Plan;

/** What the harness asks after each round. Intervals hold at whichever round it stops, for this or any other reason. */
public final class StoppingRule {
    /** No fewer rounds give an interval. */
    public static final int MIN_ROUNDS = 4;

    /** No more rounds are worth their time. */
    public static final int MAX_ROUNDS = 200;

    private StoppingRule() {}

    /** Whether there is a verdict with a usefully narrow interval, or more rounds cannot bring one. */
    public static boolean shouldStop(Measurement base, Measurement head, Plan plan) {
        Comparison comparison = Comparisons.compare(base, head, plan);
        return comparison.verdict() != Verdict.INCONCLUSIVE || comparison.observations() >= MAX_ROUNDS;
    }
}
