package dev.ablate.results.compare;

import dev.ablate.results.Direction;

/** A logarithm of a ratio, and the half-width of its interval. */
record Estimate(double log, double halfWidth) {
    /** Keeps rounding errors in constant data from looking like a difference. */
    private static final double RESOLUTION = 1e-12;

    Interval interval() {
        return new Interval(Math.exp(log - halfWidth - RESOLUTION), Math.exp(log + halfWidth + RESOLUTION));
    }

    boolean isFinite() {
        Interval interval = interval();
        return interval.low() > 0 && Double.isFinite(interval.high());
    }

    Verdict verdict(Direction direction, double margin) {
        Interval interval = interval();
        if (interval.low() >= 1 - margin && interval.high() <= 1 + margin) {
            return Verdict.EQUIVALENT;
        }
        if (interval.contains(1) || direction == Direction.UNKNOWN) {
            return Verdict.INCONCLUSIVE;
        }
        return (log < 0) == (direction == Direction.LOWER_IS_BETTER) ? Verdict.FASTER : Verdict.SLOWER;
    }
}
