package dev.ablate.results.changes;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * Tells a step from a new mix of the same hosts. Where runs land on machines of several speeds, the average moves whenever
 * one kind gets more of them, while each speed stays where it was. A real step moves them all.
 */
final class Mixtures {
    /** So many values on each side of a step are compared. */
    private static final int SIDE = 60;

    /** The widths of a mode that are tried, as shares of the step. */
    private static final List<Double> WIDTHS = List.of(1.0 / 48, 1.0 / 24, 1.0 / 12, 1.0 / 6, 1.0 / 3, 2.0 / 3);

    /** Modes that are wider than this share of the step run into one another, which {@link Noise} handles. */
    private static final double DISTINCT = 1.0 / 6;

    /** The shifts that are tried, as shares of the step: a new mix may add to a real step, or hide a part of it. */
    private static final double[] SHIFTS =
            IntStream.rangeClosed(2, 36).mapToDouble(i -> i / 24.0).toArray();

    /** A value is at home on the other side if this share of the values there, and two at least, are near it. */
    private static final double COMPANY = 0.05;

    /** In widths of a mode. */
    private static final double NEAR = 3;

    private Mixtures() {}

    /** The bounds at which the values themselves move, and not just how often each comes. */
    static int[] without(Series series, Fit fit) {
        int[] bounds = fit.bounds();
        return IntStream.range(0, bounds.length)
                .filter(step -> step == 0 || step == bounds.length - 1 || moves(series, fit, step))
                .map(step -> bounds[step])
                .toArray();
    }

    private static boolean moves(Series series, Fit fit, int step) {
        int[] bounds = fit.bounds();
        double size = fit.levels()[step] - fit.levels()[step - 1];
        // A later test drops a step of no size. Hosts that take turns make the jitter large, so no jump among them is
        // sharp.
        if (size == 0 || series.jumpsAt(bounds[step], Segmenter.SHORTEST)) {
            return true;
        }
        int from = Math.max(bounds[step - 1], bounds[step] - SIDE);
        int to = Math.min(bounds[step + 1], bounds[step] + SIDE);
        double[] values =
                Arrays.stream(series.logs(), from, to).map(log -> log / size).toArray();
        double width = Collections.max(WIDTHS, Comparator.comparingDouble(each -> logLikelihood(values, each)));
        if (width > DISTINCT) {
            return true;
        }
        double[] before = Arrays.copyOfRange(values, 0, bounds[step] - from);
        double[] after = Arrays.copyOfRange(values, before.length, values.length);
        DoubleUnaryOperator match = shift -> atHome(before, shift, after, width) + atHome(after, -shift, before, width);
        double unmoved = match.applyAsDouble(0);
        return Arrays.stream(SHIFTS)
                .filter(shift -> shift > NEAR * width)
                .map(match)
                .anyMatch(moved -> moved >= unmoved);
    }

    /** The share of the values that, once shifted, have company among the others. */
    private static double atHome(double[] values, double shift, double[] others, double width) {
        double needed = Math.max(2, COMPANY * others.length);
        return (double) Arrays.stream(values)
                        .filter(value -> Arrays.stream(others)
                                        .filter(other -> Math.abs(value + shift - other) <= NEAR * width)
                                        .count()
                                >= needed)
                        .count()
                / values.length;
    }

    /** How well each value is foretold by the others, if modes are so wide. */
    private static double logLikelihood(double[] values, double width) {
        double total = 0;
        for (int i = 0; i < values.length; i++) {
            double density = 0;
            for (int other = 0; other < values.length; other++) {
                // Student's t with three degrees of freedom, whose tails forgive a value that stands alone.
                double distance = (values[i] - values[other]) / width;
                double spread = 1 + distance * distance / 3;
                density += other == i ? 0 : 1 / (spread * spread);
            }
            total += Math.log(density / width);
        }
        return total;
    }
}
