package dev.ablate.results.compare;

import dev.ablate.results.Direction;
import dev.ablate.results.Measurement;
import dev.ablate.results.Observation;
import dev.ablate.results.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The interval of targets that took turns: one ratio for each round, and Student's t on their logarithms. */
final class Paired {
    /** The observations of one round. */
    record Pair(Observation base, Observation head) {}

    private record Round(@Nullable String attempt, int number) {
        Round(Observation observation) {
            this(observation.attempt(), observation.round());
        }
    }

    private Paired() {}

    static List<Pair> pairs(Measurement base, Measurement head) {
        Map<Round, Observation> bases = new HashMap<>();
        for (Observation observation : base.observations()) {
            if (observation.attempt() != null) {
                bases.put(new Round(observation), observation);
            }
        }
        List<Pair> pairs = new ArrayList<>();
        for (Observation observation : head.observations()) {
            Observation partner = bases.get(new Round(observation));
            if (partner != null) {
                pairs.add(new Pair(partner, observation));
            }
        }
        return pairs;
    }

    static Sample logRatios(List<Pair> pairs, double logFactor) {
        return Sample.of(pairs.stream()
                .mapToDouble(pair -> Math.log(pair.head().mean())
                        + logFactor
                        - Math.log(pair.base().mean()))
                .toArray());
    }

    /** The estimate after so many rounds, were the sample's mean and variance to stay. */
    static Estimate estimate(Sample ratios, int rounds, Plan plan) {
        return new Estimate(ratios.mean(), Boundary.critical(rounds, plan) * Math.sqrt(ratios.variance() / rounds));
    }

    static String whatWouldSettle(Sample ratios, Plan plan) {
        int rounds = ratios.size() + 1;
        while (rounds <= StoppingRule.MAX_ROUNDS) {
            if (estimate(ratios, rounds, plan).verdict(Direction.LOWER_IS_BETTER, plan.margin())
                    != Verdict.INCONCLUSIVE) {
                return "about " + rounds + " rounds would settle it, against " + ratios.size() + " so far";
            }
            rounds += Math.max(1, rounds / 8);
        }
        return String.format(
                Locale.ROOT,
                "rounds differ by %.1f %%, so even %d would not settle it: use a quieter machine or a wider margin",
                100 * Math.sqrt(ratios.variance()),
                StoppingRule.MAX_ROUNDS);
    }
}
