package dev.ablate.results.changes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ChangeDetectorTest {
    /** Each has a standard deviation near 1, and the random walk moves by as much in ten values. */
    private enum Kind {
        NORMAL,
        HEAVY_TAILS,
        OUTLIERS,
        TWO_MODES,
        MEMORY,
        WANDER_UNDER_JITTER,
        UNEVEN,
        TREND,
        RANDOM_WALK,
        SKEWED,
        MODES_IN_SPELLS,
        ROUNDED,
        CONSTANT
    }

    private static double[] noise(Kind kind, int size, Random random) {
        double[] values = new double[size];
        double hidden = random.nextGaussian();
        double memory = kind == Kind.MEMORY ? 0.6 : 0.9;
        double walk = 0;
        boolean slow = false;
        for (int i = 0; i < size; i++) {
            hidden = memory * hidden + Math.sqrt(1 - memory * memory) * random.nextGaussian();
            double fresh = random.nextGaussian();
            walk += 0.3 * fresh;
            slow = random.nextDouble() < 0.3 ? random.nextDouble() < 0.35 : slow;
            values[i] = switch (kind) {
                case NORMAL -> fresh;
                case HEAVY_TAILS -> 0.6 * fresh * Math.exp(0.7 * random.nextGaussian());
                case OUTLIERS -> fresh + (random.nextDouble() < 0.04 ? 4 + 30 * random.nextDouble() : 0);
                case TWO_MODES -> 0.4 * fresh + (random.nextDouble() < 0.35 ? 2 : 0);
                case MEMORY -> hidden;
                case WANDER_UNDER_JITTER -> 0.7 * (hidden + fresh);
                case UNEVEN -> fresh * (i < size / 2 ? 0.3 : 1.4);
                case TREND -> fresh + 4.0 * i / size;
                case RANDOM_WALK -> walk;
                case SKEWED -> 0.75 * Math.exp(0.8 * fresh);
                case MODES_IN_SPELLS -> 0.4 * fresh + (slow ? 2 : 0);
                case ROUNDED -> 2 * Math.rint(0.4 * fresh);
                case CONSTANT -> 0;
            };
        }
        return values;
    }

    /** One per cent for each unit of noise, and a step of {@code size} units, up and down in turn, at each index. */
    private static double[] history(double[] noise, double size, int... steps) {
        return IntStream.range(0, noise.length)
                .mapToDouble(i -> Math.exp(0.01
                        * (noise[i]
                                + size
                                        * (Arrays.stream(steps)
                                                        .filter(step -> step <= i)
                                                        .count()
                                                % 2))))
                .toArray();
    }

    private static List<Integer> indices(double[] values) {
        return ChangeDetector.detect(values).stream().map(Change::index).toList();
    }

    @ParameterizedTest
    @EnumSource
    void findsStepsAndLittleElse(Kind kind) {
        int trials = Integer.getInteger("changes.trials", 50);
        for (int size : new int[] {25, 200}) {
            Random random = new Random(7);
            int alarms = 0;
            int found = 0;
            for (int trial = 0; trial < trials; trial++) {
                alarms += indices(history(noise(kind, size, random), 0)).isEmpty() ? 0 : 1;
                int step = 8 + random.nextInt(size - 16);
                found += indices(history(noise(kind, size, random), size == 25 ? 8 : 5, step)).stream()
                                .anyMatch(index -> Math.abs(index - step) <= 2)
                        ? 1
                        : 0;
            }
            System.out.printf(
                    "%s, %d values: %d of %d unchanged histories alarmed, %d steps found%n",
                    kind, size, alarms, trials, found);

            // In a short series, one or two spells cannot be told from a change.
            double mostAlarms = kind == Kind.MODES_IN_SPELLS && size == 25 ? 0.26 : kind == Kind.CONSTANT ? 0 : 0.08;
            assertThat(alarms).isLessThanOrEqualTo((int) (mostAlarms * trials));
            assertThat(found).isGreaterThanOrEqualTo((int) (0.92 * trials));
        }
    }

    @Test
    void aRevertedRegressionIsTwoChangesWithTheirSizes() {
        List<Change> changes = ChangeDetector.detect(history(noise(Kind.MEMORY, 150, new Random(1)), 10, 60, 68));
        assertThat(changes).extracting(Change::index).containsExactly(60, 68);
        assertThat(changes.get(0).ratio()).isCloseTo(Math.exp(0.1), within(0.02));
        assertThat(changes.get(1).ratio()).isCloseTo(Math.exp(-0.1), within(0.02));
    }

    @Test
    void spikesInARowAreNoChangeWhereSpikesAreCommon() {
        for (int seed = 0; seed < 10; seed++) {
            Random random = new Random(seed);
            double[] noise = noise(Kind.NORMAL, 300, random);
            for (int i = 0; i < noise.length; i++) {
                boolean bunched = (i >= 100 && i < 103) || (i >= 220 && i < 224);
                noise[i] += bunched || random.nextDouble() < 0.04 ? 50 + 30 * random.nextDouble() : 0;
            }
            assertThat(indices(history(noise, 0))).as("seed %d", seed).isEmpty();
        }
    }

    @Test
    void aNewMixOfTheSameHostsIsSeldomAChangeAndAStepOnAllOfThemIsOne() {
        double[] hosts = {-70, -45, -10, 0};
        int alarms = 0;
        int found = 0;
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            double[] noise = new double[200];
            Arrays.setAll(
                    noise,
                    i -> random.nextGaussian()
                            + hosts[random.nextDouble() < 0.5 ? random.nextInt(4) : i >= 100 && i < 140 ? 1 : 3]);
            alarms += indices(history(noise, 0)).isEmpty() ? 0 : 1;
            found += indices(history(noise, 26, 60)).stream().anyMatch(index -> Math.abs(index - 60) <= 2) ? 1 : 0;
        }
        assertThat(alarms).isLessThan(15);
        assertThat(found).isGreaterThan(56);
    }

    @Test
    void aLevelThatSpikesReachedBeforeIsAChangeOnceItLasts() {
        double[] noise = noise(Kind.NORMAL, 112, new Random(8));
        IntStream.of(20, 45, 80).forEach(spike -> noise[spike] += 70);
        assertThat(indices(history(noise, 70, 100))).containsExactly(100);
    }

    @Test
    void aStayIsNoVisitThoughItsLevelVaries() {
        double[] noise = noise(Kind.NORMAL, 320, new Random(10));
        IntStream.of(120, 280, 290).forEach(spike -> noise[spike] += 400);
        Arrays.setAll(noise, i -> noise[i] + (i < 302 ? 0 : i < 308 ? 450 : i < 314 ? 410 : 440));
        assertThat(indices(history(noise, 0))).contains(302);
    }

    @Test
    void aNoisyStayIsNoSecondModeThoughSpikesWentBeforeIt() {
        for (int seed = 0; seed < 10; seed++) {
            Random random = new Random(seed);
            double[] noise = noise(Kind.HEAVY_TAILS, 300, random);
            for (int i = 0; i < noise.length; i++) {
                noise[i] += i >= 284 || i % 90 == 89 ? 200 + 8 * random.nextGaussian() : 0;
            }
            assertThat(indices(history(noise, 0))).as("seed %d", seed).contains(284);
        }
    }

    @Test
    void aRegressionThatLandsAgainAfterItsRevertIsReportedAtOnce() {
        assertThat(indices(history(noise(Kind.NORMAL, 63, new Random(9)), 30, 40, 45, 60)))
                .contains(60);
    }

    @Test
    void aJumpInAWanderIsWhereItHappenedAndHasItsSize() {
        int found = 0;
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            double[] noise = noise(Kind.RANDOM_WALK, 300, random);
            // It fades, so the levels on its two sides are alike.
            Arrays.setAll(
                    noise, i -> noise[i] + 0.5 * random.nextGaussian() + (i < 150 ? 0 : 5 * Math.pow(0.95, i - 150)));
            List<Change> changes = ChangeDetector.detect(history(noise, 0));
            assertThat(changes).allMatch(change -> Math.abs(Math.log(change.ratio())) > 0.01);
            found += changes.stream().anyMatch(change -> change.index() == 150) ? 1 : 0;
        }
        assertThat(found).isGreaterThanOrEqualTo(18);
    }

    @Test
    void aSmallStepHasARangeThatHoldsItAndALargeOneIsExact() {
        List<Change> small = IntStream.range(0, 40)
                .mapToObj(seed -> ChangeDetector.detect(history(noise(Kind.NORMAL, 200, new Random(seed)), 1.5, 100)))
                .flatMap(List::stream)
                .toList();
        assertThat(small).anyMatch(change -> change.index() != 100);
        assertThat(small.stream().filter(change -> change.earliest() <= 100 && 100 <= change.latest()))
                .hasSizeGreaterThanOrEqualTo((int) (0.9 * small.size()));
        assertThat(ChangeDetector.detect(history(noise(Kind.NORMAL, 200, new Random(1)), 10, 100)))
                .singleElement()
                .returns(100, Change::earliest)
                .returns(100, Change::latest);
    }

    @Test
    void aLevelLastsFromItsThirdValue() {
        double[] values = history(noise(Kind.NORMAL, 23, new Random(2)), 30, 20);
        assertThat(indices(Arrays.copyOf(values, 21))).isEmpty();
        assertThat(indices(Arrays.copyOf(values, 22))).isEmpty();
        assertThat(indices(values)).containsExactly(20);
    }

    @Test
    void gapsKeepTheirPlaces() {
        assertThat(ChangeDetector.detect(
                        new double[] {1, 0, 1, Double.NaN, 1, 1, -1, 2, 2, Double.POSITIVE_INFINITY, 2, 2}))
                .singleElement()
                .satisfies(change -> {
                    assertThat(change.index()).isEqualTo(7);
                    assertThat(change.ratio()).isCloseTo(2, within(1e-9));
                });
        assertThat(indices(new double[0])).isEmpty();
        assertThat(indices(new double[50])).isEmpty();
    }

    @Test
    void aLongHistoryHasEachChangeOnceEvenWhereWindowsMeet() {
        int[] steps = {299, 600, 905, 1260, 2000, 2396, 2404, 2990};
        assertThat(indices(history(noise(Kind.NORMAL, 3000, new Random(3)), 12, steps)))
                .isEqualTo(Arrays.stream(steps).boxed().toList());
    }

    @Test
    void theNoiseBetweenRunsLeavesStepsOut() {
        assertThat(ChangeDetector.runNoise(history(noise(Kind.NORMAL, 200, new Random(4)), 50, 100), Window::judge)
                        .orElseThrow())
                .isCloseTo(0.01, within(0.001));
        assertThat(ChangeDetector.runNoise(new double[] {1, 2, 3}, Window::judge))
                .isEmpty();
    }

    @Test
    void aNewValueLeavesAllButTheLastWindowAsTheyWere() {
        double[] values = history(noise(Kind.NORMAL, 1001, new Random(5)), 0);
        Set<ByteBuffer> judged = new HashSet<>();
        Function<Window, Window.Finding> judge = window -> {
            judged.add(ByteBuffer.wrap(window.content()));
            return new Window.Finding(List.of(), 0);
        };

        ChangeDetector.detect(Arrays.copyOf(values, 1000), judge);
        assertThat(judged).hasSize(3);
        ChangeDetector.detect(values, judge);
        assertThat(judged).hasSize(4);
    }

    @Test
    void aStepAgainstATrendHasItsOwnSize() {
        double[] noise = noise(Kind.NORMAL, 200, new Random(6));
        Arrays.setAll(noise, i -> noise[i] - 0.3 * i);

        assertThat(ChangeDetector.detect(history(noise, 12, 100)))
                .singleElement()
                .satisfies(change -> {
                    assertThat(change.index()).isEqualTo(100);
                    assertThat(change.ratio()).isCloseTo(Math.exp(0.12), within(0.01));
                });
    }
}
