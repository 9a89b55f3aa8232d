package dev.ablate.results.changes;

import java.util.stream.IntStream;

/**
 * How values scatter about their level. A value keeps a share of the previous one's deviation; what is new comes from a
 * main normal distribution, from a second one that holds outliers or another mode, or from nowhere in particular.
 *
 * @param memory the share of the previous deviation that is kept
 * @param reach no more of a deviation than this is remembered, so that an outlier leaves no echo
 * @param share how many values the second distribution holds
 * @param background the density of values that nothing explains, which bounds what any one of them can cost
 */
record Noise(
        double memory, double reach, double width, double share, double offset, double secondWidth, double background) {
    /** Fewer values than this cannot show a second distribution. */
    static final int ENOUGH_FOR_TWO_MODES = 20;

    private static final double BACKGROUND = Math.exp(-7);

    /** Past this many squared widths a normal density is nothing beside the background. */
    private static final double NEGLIGIBLE = 50;

    /** The chances that a value takes its mode from the one before, and does not draw it afresh. */
    private static final double[] STICKINESS = {0.4, 0.7};

    /** With fewer changes of mode than this, a spell in the other mode may as well be a regression that was undone. */
    private static final int FEWEST_SWITCHES = 4;

    static Noise plain(Series series, double memory, double reach, double width) {
        return new Noise(memory, reach, width, 0, 0, width, BACKGROUND / series.jitter());
    }

    Noise with(double width, double share, double offset, double secondWidth) {
        return new Noise(memory, reach, width, share, offset, secondWidth, background);
    }

    /** What is new in a deviation, given the one before it. */
    double surprise(double deviation, double previous) {
        return deviation - memory * (previous > reach ? reach : previous < -reach ? -reach : previous);
    }

    double mainDensity(double surprise) {
        return (1 - share) * normal(surprise, width);
    }

    double secondDensity(double surprise) {
        return share == 0 ? 0 : share * normal(surprise - offset, secondWidth);
    }

    /** The offset of the mode that a deviation belongs to; 0 unless the noise has two distinct modes. */
    double modeOf(double deviation) {
        return hasModes() && secondDensity(deviation) > mainDensity(deviation) ? offset : 0;
    }

    /** The negative logarithm of the likelihood, less a constant. */
    double cost(double surprise) {
        return -Math.log(mainDensity(surprise) + secondDensity(surprise) + background);
    }

    /** The cost of the values from {@code from} to {@code to}, were they all at one level. */
    double cost(double[] logs, int from, int to, double level) {
        double total = 0;
        for (int i = from; i < to; i++) {
            total += cost(surprise(logs[i] - level, i == from ? 0 : logs[i - 1] - level));
        }
        return total;
    }

    /** The cost of deviations whose two modes come in spells, as when a job keeps its host for a while; else infinite. */
    double costInSpells(double[] deviations) {
        double least = Double.POSITIVE_INFINITY;
        if (memory > 0
                || !hasModes()
                || IntStream.range(1, deviations.length)
                                .filter(i -> modeOf(deviations[i]) != modeOf(deviations[i - 1]))
                                .count()
                        < FEWEST_SWITCHES) {
            return least;
        }
        for (double stickiness : STICKINESS) {
            double inSecond = share;
            double total = 0;
            for (double deviation : deviations) {
                double expected = stickiness * inSecond + (1 - stickiness) * share;
                double second = expected * (normal(deviation - offset, secondWidth) + background);
                double density = second + (1 - expected) * (normal(deviation, width) + background);
                inSecond = second / density;
                total -= Math.log(density);
            }
            least = Math.min(least, total);
        }
        return least;
    }

    private boolean hasModes() {
        return share > 0 && Math.abs(offset) > 1.2 * (width + secondWidth);
    }

    private static double normal(double distance, double width) {
        double square = distance * distance / (width * width);
        return square > NEGLIGIBLE ? 0 : Math.exp(-square / 2) / width;
    }
}
