package dev.ablate.results.changes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Searches for the segments of one series. Steps are proposed generously, and each must then earn its price against an
 * explanation without it, whose noise is learnt afresh: that is what tells a step from a slow wander.
 */
final class Segmenter {
    /** A level has lasted when it holds this many values. */
    static final int SHORTEST = 3;

    /** Prices are natural logarithms of a likelihood ratio. This one sets the rate of false alarms. */
    private static final double BASE_PRICE = 1.6;

    /** In a short series the noise itself is poorly known. */
    private static final double SHORTNESS_PRICE = 60;

    /** A wander is known only roughly, and its own swings look like steps, so a step in one must prove more. */
    private static final double WANDER_PRICE = 1.5;

    /** A step that has earned its price and is then moved must still earn this share of it. */
    private static final double PRICE_AFTER_MOVING = 0.5;

    /** A step back to the old level is far likelier soon after a step than any other step anywhere. */
    private static final double REVERT_DISCOUNT = 3;

    static final int SOON = 25;

    private static final double PROPOSAL_DISCOUNT = 0.6;

    /** Learning the noise afresh is costly, and seldom overturns more evidence than this many prices. */
    private static final double SAFE = 5;

    private static final int MOST_DOUBTED = 3;

    /** Dropping {@code count} bounds from number {@code first} on would cost {@code loss}, under the present noise. */
    private record Removal(int first, int count, double loss) {}

    private final Series series;
    private final double price;
    private final Map<List<Integer>, Fit> fits = new HashMap<>();

    /** @param length of the whole history: the more places a false step could be, the more a step must prove */
    Segmenter(Series series, int length) {
        this.series = series;
        this.price = BASE_PRICE + Math.log(length) + SHORTNESS_PRICE / length;
    }

    Window.Finding judge() {
        Fit fit = proposal();
        DriftCheck check = new DriftCheck(series, fit);
        int[] bounds = check.survivors(
                check.withStepsInTheWander(),
                check.wanders() ? steps -> (price + WANDER_PRICE) * (steps.length - 2) : this::priceOf);
        bounds = Visits.without(series, fit(bounds), price);
        bounds = Mixtures.without(series, fit(bounds));
        List<Place> places;
        // Judged again where they end up, or moving a step could leave a change of no size.
        while (true) {
            check = new DriftCheck(series, fit(bounds));
            places = check.wanders() ? check.places() : places(fit(bounds));
            fit = fit(boundsAt(places));
            check = new DriftCheck(series, fit);
            bounds = check.survivors(fit.bounds(), steps -> PRICE_AFTER_MOVING * priceOf(steps));
            if (bounds.length == fit.bounds().length) {
                break;
            }
        }
        List<Change> changes = new ArrayList<>();
        for (Place place : places) {
            changes.add(new Change(
                    place.index(), Math.exp(check.sizeOf(changes.size() + 1)), place.earliest(), place.latest()));
        }
        double squares = Arrays.stream(Fit.residuals(series.logs(), fit.bounds(), fit.levels()))
                .map(residual -> residual * residual)
                .sum();
        return new Window.Finding(List.copyOf(changes), Math.sqrt(squares / (series.size() - fit.segments())));
    }

    private Fit proposal() {
        Fit flat = fit(new int[] {0, series.size()});
        Fit best = flat;
        for (Noise noise : List.of(Noise.plain(series, 0, 0, series.jitter()), flat.noise())) {
            best = better(best, search(noise));
        }
        best = withSharpJumps(fit(boundsAt(places(better(best, search(best.noise()))))));
        return fit(Visits.without(series, best, price));
    }

    /** No level fits a series that drifts far, so the search can pass over a jump that is plain beside its neighbours. */
    private Fit withSharpJumps(Fit fit) {
        NavigableSet<Integer> bounds =
                new TreeSet<>(Arrays.stream(fit.bounds()).boxed().toList());
        for (int i = SHORTEST; i <= series.size() - SHORTEST; i++) {
            if (series.jumpsAt(i, SHORTEST)
                    && bounds.subSet(i - SHORTEST, false, i + SHORTEST, false).isEmpty()) {
                bounds.add(i);
            }
        }
        return bounds.size() == fit.bounds().length
                ? fit
                : fit(bounds.stream().mapToInt(bound -> bound).toArray());
    }

    private Fit search(Noise noise) {
        return prune(fit(lasting(Proposer.propose(series.logs(), noise, PROPOSAL_DISCOUNT * price))));
    }

    private Fit fit(int[] bounds) {
        return fits.computeIfAbsent(Arrays.stream(bounds).boxed().toList(), unused -> Fit.of(series, bounds));
    }

    private Fit better(Fit one, Fit other) {
        return score(other) < score(one) ? other : one;
    }

    private double score(Fit fit) {
        return fit.cost() + priceOf(fit.bounds());
    }

    private double priceOf(int[] bounds) {
        double total = price * (bounds.length - 2);
        for (int step = 1; step < bounds.length - 2; step++) {
            if (isReverted(bounds, step)) {
                total -= REVERT_DISCOUNT;
                step++;
            }
        }
        return total;
    }

    private boolean isReverted(int[] bounds, int step) {
        int length = bounds[step + 1] - bounds[step];
        if (length < 2 * SHORTEST || length > SOON) {
            return false;
        }
        double before = Series.median(series.logs(), bounds[step - 1], bounds[step]);
        double during = Series.median(series.logs(), bounds[step], bounds[step + 1]);
        double after = Series.median(series.logs(), bounds[step + 1], bounds[step + 2]);
        return Math.abs(after - before) < Math.abs(during - before) / 3;
    }

    /** Gives each segment that is too short to its neighbour. */
    private int[] lasting(int[] bounds) {
        List<Integer> kept = new ArrayList<>(List.of(0));
        for (int bound : bounds) {
            if (bound - kept.get(kept.size() - 1) >= SHORTEST && series.size() - bound >= SHORTEST) {
                kept.add(bound);
            }
        }
        kept.add(series.size());
        return kept.stream().mapToInt(bound -> bound).toArray();
    }

    private Fit prune(Fit start) {
        Fit fit = start;
        while (true) {
            Fit best = fit;
            for (Removal removal : doubted(fit)) {
                int[] bounds = fit.bounds();
                best = better(
                        best,
                        fit(IntStream.range(0, bounds.length)
                                .filter(i -> i < removal.first() || i >= removal.first() + removal.count())
                                .map(i -> bounds[i])
                                .toArray()));
                if (best != fit && removal.loss() < price * removal.count()) {
                    break;
                }
            }
            if (best == fit) {
                best = better(fit, fit(boundsAt(places(fit))));
            }
            if (best == fit) {
                return fit;
            }
            fit = best;
        }
    }

    /** The weakest single steps, and the weakest pairs: an excursion can only be dropped whole. */
    private List<Removal> doubted(Fit fit) {
        double[] logs = series.logs();
        int[] bounds = fit.bounds();
        double[] own = new double[fit.segments()];
        Arrays.setAll(own, i -> fit.noise().cost(logs, bounds[i], bounds[i + 1], fit.levels()[i]));
        List<Removal> removals = new ArrayList<>();
        for (int count = 1; count <= 2; count++) {
            for (int first = 1; first + count < bounds.length; first++) {
                int from = bounds[first - 1];
                int to = bounds[first + count];
                int longest = first - 1;
                double mean = 0;
                for (int i = first - 1; i < first + count; i++) {
                    mean += fit.levels()[i] * (bounds[i + 1] - bounds[i]) / (to - from);
                    longest = bounds[i + 1] - bounds[i] > bounds[longest + 1] - bounds[longest] ? i : longest;
                }
                double merged = Math.min(
                        fit.noise().cost(logs, from, to, mean),
                        fit.noise().cost(logs, from, to, fit.levels()[longest]));
                removals.add(new Removal(
                        first,
                        count,
                        merged - Arrays.stream(own, first - 1, first + count).sum()));
            }
        }
        return removals.stream()
                .filter(removal -> removal.loss() < SAFE * price * removal.count())
                .sorted(Comparator.comparingDouble(removal -> removal.loss() - price * removal.count()))
                .limit(MOST_DOUBTED)
                .toList();
    }

    /** Where each step may be, given the levels on its two sides. A sharp one is where it is. */
    private List<Place> places(Fit fit) {
        double[] logs = series.logs();
        Noise noise = fit.noise();
        int[] bounds = fit.bounds();
        List<Place> places = new ArrayList<>();
        for (int step = 1; step < fit.segments(); step++) {
            double before = fit.levels()[step - 1];
            double after = fit.levels()[step];
            // A jump into a few spikes is sharp too, but is not where a small step lies.
            if (series.jumpsAt(bounds[step], SHORTEST) && Math.abs(after - before) > 3 * series.jitter()) {
                places.add(Place.exactly(bounds[step]));
                continue;
            }
            int first = (step == 1 ? 0 : places.get(step - 2).index()) + SHORTEST;
            double[] costs = new double[bounds[step + 1] - SHORTEST - first + 1];
            double moved = 0;
            for (int i = first; i < first + costs.length; i++) {
                double asAfter = noise.cost(noise.surprise(logs[i] - after, logs[i - 1] - after));
                costs[i - first] = moved - asAfter + noise.cost(noise.surprise(logs[i] - after, logs[i - 1] - before));
                moved += noise.cost(noise.surprise(logs[i] - before, logs[i - 1] - before)) - asAfter;
            }
            places.add(Place.of(first, costs));
        }
        return places;
    }

    private int[] boundsAt(List<Place> places) {
        return IntStream.concat(IntStream.of(0, series.size()), places.stream().mapToInt(Place::index))
                .sorted()
                .toArray();
    }
}
