package dev.ablate.results.changes;

/** Generalized least squares of a series on its steps, under one kind of drift, with a slope if that pays. Steps can be dropped one by one. */
final class Regression {
    /**
     * Noise as a hidden wander plus independent jitter.
     *
     * @param memory the share of the wander that stays from one value to the next
     * @param wander the variance that is added to it each time
     * @param jitter the variance of the independent part
     * @param price is added to its cost
     */
    record Drift(double memory, double wander, double jitter, double price) {}

    private static final double SLOPE_PRICE = 1;

    /** Column 0 is the overall level, column i the step at {@code bounds[i]}, and the last two the slope and the series. */
    private final double[][] products;

    private final int slope;
    private final int last;
    private final int count;
    private final double fixedCost;
    private final double leastSquares;

    /**
     * Whitens every column with one Kalman filter, and fits all the steps.
     *
     * @param logs NaN where a value is to be passed over
     * @param scales how noisy the series is near each value
     */
    Regression(double[] logs, double[] scales, int[] bounds, Drift drift, double resolution) {
        slope = bounds.length - 1;
        last = slope + 1;
        products = new double[last + 1][last + 1];
        double[] predicted = new double[last + 1];
        double[] surprises = new double[last + 1];
        double uncertainty = drift.wander() * scales[0] * scales[0] / (1 - drift.memory() * drift.memory());
        double logVariances = 0;
        double precisions = 0;
        int used = 0;
        for (int i = 0; i < logs.length; i++) {
            double gain = 0;
            if (!Double.isNaN(logs[i])) {
                double variance = uncertainty + drift.jitter() * scales[i] * scales[i];
                for (int column = 0; column <= last; column++) {
                    double value = column == last
                            ? logs[i]
                            : column == slope ? (double) i / logs.length : i >= bounds[column] ? 1 : 0;
                    surprises[column] = value - predicted[column];
                }
                accumulate(surprises, 1 / variance);
                gain = uncertainty / variance;
                logVariances += Math.log(variance);
                precisions += 1 / variance;
                used++;
            }
            for (int column = 0; column <= last; column++) {
                predicted[column] = drift.memory() * (predicted[column] + gain * surprises[column]);
            }
            uncertainty =
                    drift.memory() * drift.memory() * uncertainty * (1 - gain) + drift.wander() * scales[i] * scales[i];
        }
        count = used;
        // The overall level is integrated out. Fitting it would favour the drifts that pin it down best.
        fixedCost = (logVariances + Math.log(products[0][0] / (precisions / used))) / 2 + drift.price();
        leastSquares = precisions * resolution * resolution / 4;
        for (int column = 0; column < last; column++) {
            // A segment whose values were all passed over would leave the system singular.
            products[column][column] += 1e-12 * precisions / used;
        }
        for (int column = 0; column < slope; column++) {
            toggle(column);
        }
    }

    /** The negative logarithm of the likelihood, less a constant. */
    double cost() {
        return cost(products[last][last], products[slope][last], products[slope][slope]);
    }

    double costWithout(int step) {
        return cost(without(step, last, last), without(step, slope, last), without(step, slope, slope));
    }

    double sizeOf(int step) {
        boolean sloped = cost() < cost(products[last][last]);
        return products[step][last]
                - (sloped ? products[step][slope] * products[slope][last] / products[slope][slope] : 0);
    }

    private double without(int step, int row, int column) {
        return products[row][column] - products[row][step] * products[step][column] / products[step][step];
    }

    /** The sweep operator: brings a column into the fit, or takes it out again. */
    void toggle(int pivot) {
        double[] pivotRow = products[pivot];
        double divisor = pivotRow[pivot];
        for (int column = 0; column <= last; column++) {
            pivotRow[column] /= divisor;
        }
        for (double[] row : products) {
            if (row != pivotRow) {
                double factor = row[pivot];
                for (int column = 0; column <= last; column++) {
                    row[column] -= factor * pivotRow[column];
                }
                row[pivot] = -factor / divisor;
            }
        }
        pivotRow[pivot] = 1 / divisor;
    }

    private void accumulate(double[] surprises, double weight) {
        for (int row = 0; row <= last; row++) {
            double weighted = weight * surprises[row];
            for (int column = 0; weighted != 0 && column <= last; column++) {
                products[row][column] += weighted * surprises[column];
            }
        }
    }

    private double cost(double squares, double slopeProduct, double slopeSquares) {
        return Math.min(cost(squares), cost(squares - slopeProduct * slopeProduct / slopeSquares) + SLOPE_PRICE);
    }

    private double cost(double squares) {
        return fixedCost + count * Math.log(Math.max(0, squares) + leastSquares) / 2;
    }
}
