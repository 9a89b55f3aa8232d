package dev.ablate.results.compare;

import dev.ablate.results.Direction;
import dev.ablate.results.Measurement;
import dev.ablate.results.Observation;
import dev.ablate.results.Plan;
import dev.ablate.results.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.commons.statistics.distribution.TDistribution;

/** Compares two measurements. */
public final class Comparisons {
    /** The standard deviation between runs of the same code, as a fraction, where no history gives one. */
    public static final double DEFAULT_RUN_NOISE = 0.02;

    private Comparisons() {}

    /** Paired where observations share attempt and round; else unpaired, with the default noise between runs. */
    public static Comparison compare(Measurement base, Measurement head, Plan plan) {
        return compare(base, head, plan, DEFAULT_RUN_NOISE);
    }

    /** @param runNoise the standard deviation between runs, as a fraction; used only if nothing pairs */
    public static Comparison compare(Measurement base, Measurement head, Plan plan, double runNoise) {
        OptionalDouble factor = Units.factor(head.metric().unit(), base.metric().unit());
        if (factor.isEmpty()) {
            return Comparison.notComparable("the units differ");
        }
        List<Double> differences = new ArrayList<>();
        for (Observation left : base.observations()) {
            for (Observation right : head.observations()) {
                if (left.attempt() != null && left.attempt().equals(right.attempt()) && left.round() == right.round()) {
                    differences.add(Math.log(right.mean() * factor.getAsDouble() / left.mean()));
                }
            }
        }
        int n = differences.size();
        if (base.level().isEmpty() || head.level().isEmpty()) {
            return new Comparison(
                    null, null, Verdict.INCONCLUSIVE, n > 0, n, List.of("a value is not positive and finite"));
        }
        if (n < 4) {
            double ratio = head.level().getAsDouble()
                    * factor.getAsDouble()
                    / base.level().getAsDouble();
            return new Comparison(ratio, null, Verdict.INCONCLUSIVE, n > 0, n, List.of("too few paired rounds"));
        }
        double mean = differences.stream().mapToDouble(d -> d).sum() / n;
        double variance =
                differences.stream().mapToDouble(d -> (d - mean) * (d - mean)).sum() / (n - 1);
        double level = (1 - Plan.CONFIDENCE) / plan.comparisons() * 4 / (n * (n + 1.0));
        double half = TDistribution.of(n - 1).inverseSurvivalProbability(level / 2) * Math.sqrt(variance / n);
        Interval interval = new Interval(Math.exp(mean - half), Math.exp(mean + half));
        Verdict verdict = Verdict.INCONCLUSIVE;
        if (interval.low() >= 1 - plan.margin() && interval.high() <= 1 + plan.margin()) {
            verdict = Verdict.EQUIVALENT;
        } else if (!interval.contains(1)) {
            verdict = (mean < 0) == (base.metric().direction() == Direction.LOWER_IS_BETTER)
                    ? Verdict.FASTER
                    : Verdict.SLOWER;
        }
        return new Comparison(Math.exp(mean), interval, verdict, true, n, List.of());
    }
}
