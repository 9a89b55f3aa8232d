package dev.ablate.results.changes;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The cheapest way to cut a series into levels under a given noise: Viterbi's algorithm on a grid of levels. */
final class Proposer {
    private static final int LEVELS_PER_WIDTH = 3;
    private static final int MOST_LEVELS = 400;

    /** Costs are looked up, in steps of this share of the noise's width. */
    private static final double TABLE_STEP = 0.1;

    private static final int TABLE_HALF = 512;

    private Proposer() {}

    /** @return the bounds of the segments, 0 and the series' size included */
    static int[] propose(double[] logs, Noise noise, double price) {
        double[] grid = grid(logs, noise.width() / LEVELS_PER_WIDTH);
        double[] table = new double[2 * TABLE_HALF + 1];
        double step = TABLE_STEP * noise.width();
        Arrays.setAll(table, entry -> noise.cost((entry - TABLE_HALF) * step));

        // For each level, the cheapest past that ends at it, and where its last segment starts.
        double[] costs = new double[grid.length];
        int[] starts = new int[grid.length];
        int[] bestStarts = new int[logs.length];
        double bestCost = 0;
        double bestResidual = 0;
        for (int i = 0; i < logs.length; i++) {
            int best = 0;
            for (int level = 0; level < grid.length; level++) {
                double residual = logs[i] - grid[level];
                double stay = costs[level]
                        + lookUp(table, noise.surprise(residual, i == 0 ? 0 : logs[i - 1] - grid[level]) / step);
                double move = bestCost + price + lookUp(table, noise.surprise(residual, bestResidual) / step);
                if (move < stay) {
                    starts[level] = i;
                }
                costs[level] = move < stay ? move : stay;
                best = costs[level] < costs[best] ? level : best;
            }
            bestCost = costs[best];
            bestResidual = logs[i] - grid[best];
            bestStarts[i] = starts[best];
        }
        return IntStream.iterate(logs.length, bound -> bound >= 0, bound -> bound == 0 ? -1 : bestStarts[bound - 1])
                .sorted()
                .toArray();
    }

    private static double lookUp(double[] table, double steps) {
        return table[
                steps <= -TABLE_HALF ? 0 : steps >= TABLE_HALF ? 2 * TABLE_HALF : (int) (steps + TABLE_HALF + 0.5)];
    }

    /** Levels near the values alone, so that a step of a thousand widths costs no more than a small one. */
    private static double[] grid(double[] logs, double finest) {
        for (double spacing = finest; ; spacing *= 2) {
            double unit = spacing;
            double[] grid = Arrays.stream(logs)
                    .map(log -> Math.rint(log / unit) * unit)
                    .distinct()
                    .toArray();
            if (grid.length <= MOST_LEVELS) {
                return grid;
            }
        }
    }
}
