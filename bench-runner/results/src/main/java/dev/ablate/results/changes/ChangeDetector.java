package dev.ablate.results.changes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * Finds the steps that explain a series better than its own noise does. The noise is learnt along with the steps, and
 * may have memory, outliers or two modes. docs/statistics.md explains the method.
 */
public final class ChangeDetector {
    /** A long series is judged in overlapping windows: its noise may differ from year to year, and cost stays linear. */
    private static final int WINDOW = 300;

    private static final int OVERLAP = 60;

    /** Windows that share a change may place it a little differently. */
    private static final int SAME_CHANGE = 10;

    private record Found(int index, double ratio, int window) {}

    private ChangeDetector() {}

    /** Values are oldest first. One that is not positive and finite is a gap: it keeps its index and is not judged. */
    public static List<Change> detect(double[] values) {
        int[] indices = usable(values);
        double[] logs = Arrays.stream(indices)
                .mapToDouble(index -> Math.log(values[index]))
                .toArray();
        if (logs.length < 2 * Segmenter.SHORTEST) {
            return List.of();
        }
        int windows = Math.max(1, (int) Math.round(logs.length / (double) WINDOW));
        List<Found> found = new ArrayList<>();
        for (int window = 0; window < windows; window++) {
            int start = (int) ((long) logs.length * window / windows);
            int end = (int) ((long) logs.length * (window + 1) / windows);
            int from = Math.max(0, start - OVERLAP);
            Fit fit = new Segmenter(
                            Series.of(Arrays.copyOfRange(logs, from, Math.min(logs.length, end + OVERLAP))),
                            logs.length)
                    .best();
            for (int segment = 1; segment < fit.segments(); segment++) {
                int index = from + fit.bounds()[segment];
                if (index >= start - SAME_CHANGE && index < end + SAME_CHANGE) {
                    addOnce(
                            found,
                            new Found(index, Math.exp(fit.levels()[segment] - fit.levels()[segment - 1]), window));
                }
            }
        }
        return found.stream()
                .sorted(Comparator.comparingInt(Found::index))
                .map(each -> new Change(indices[each.index()], each.ratio()))
                .toList();
    }

    /**
     * The standard deviation between runs of the same code, as a fraction, from the latest values of a series with its
     * changes taken out. Empty while the series is too short to tell.
     */
    public static OptionalDouble runNoise(double[] values) {
        double[] logs = Arrays.stream(usable(values))
                .mapToDouble(index -> Math.log(values[index]))
                .toArray();
        if (logs.length < Noise.ENOUGH_FOR_TWO_MODES) {
            return OptionalDouble.empty();
        }
        double[] recent = Arrays.copyOfRange(logs, Math.max(0, logs.length - WINDOW), logs.length);
        Fit fit = new Segmenter(Series.of(recent), recent.length).best();
        double squares = Arrays.stream(Fit.residuals(recent, fit.bounds(), fit.levels()))
                .map(residual -> residual * residual)
                .sum();
        return OptionalDouble.of(Math.sqrt(squares / (recent.length - fit.segments())));
    }

    private static int[] usable(double[] values) {
        return IntStream.range(0, values.length)
                .filter(index -> values[index] > 0 && Double.isFinite(values[index]))
                .toArray();
    }

    private static void addOnce(List<Found> found, Found change) {
        for (int i = found.size() - 1; i >= 0 && found.get(i).window() >= change.window() - 1; i--) {
            Found earlier = found.get(i);
            int distance = Math.abs(earlier.index() - change.index());
            boolean sameWay = (earlier.ratio() > 1) == (change.ratio() > 1);
            if (earlier.window() != change.window() && distance <= (sameWay ? SAME_CHANGE : 0)) {
                return;
            }
        }
        found.add(change);
    }
}
