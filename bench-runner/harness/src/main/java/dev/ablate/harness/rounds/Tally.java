package dev.ablate.harness.rounds;

import dev.ablate.harness.Options;
import dev.ablate.harness.engines.ReadyTarget;
import dev.ablate.harness.suites.Task;
import dev.ablate.results.gate.Thresholds;
import dev.ablate.results.model.Direction;
import dev.ablate.results.model.Effort;
import dev.ablate.results.model.Failure;
import dev.ablate.results.model.Measurement;
import dev.ablate.results.model.Metric;
import dev.ablate.results.model.Observation;
import dev.ablate.results.model.Plan;
import dev.ablate.results.model.WorkloadResult;
import dev.ablate.results.stats.Comparison;
import dev.ablate.results.stats.Comparisons;
import dev.ablate.results.stats.Sample;
import dev.ablate.results.stats.StoppingRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that is known so far of one workload on its targets, and whether that is enough. */
final class Tally {
    /** With nothing to compare, rounds go on until the standard error of the level is this small. */
    private static final double PRECISION_ALONE = 0.01;

    private static final int MIN_ROUNDS_ALONE = 5;
    private static final int MAX_ROUNDS_ALONE = 10;

    /** In variances. At this much, a round a third as long loses less precision than it saves time. */
    private static final double PROCESS_NOISE_TIMES = 4;

    /** All of a round's processes may be alive at once. */
    private static final int MAX_HEADS_IN_A_ROUND = 7;

    /** @param lacking the further rounds that would probably settle it, or {@link StoppingRule#NEVER} */
    private record Standing(@Nullable Comparison comparison, int lacking) {}

    private final Task task;
    private final List<ReadyTarget> targets;
    private final Plan plan;
    private final Options options;
    private final ReadyTarget base;
    private final Map<ReadyTarget, Map<Metric, List<Observation>>> observations = new HashMap<>();
    private final Map<ReadyTarget, Failure> failures = new HashMap<>();
    private final Map<ReadyTarget, Standing> standings = new HashMap<>();

    private boolean thorough;

    Tally(Task task, List<ReadyTarget> targets, Plan plan, Options options) {
        this.task = task;
        this.targets = targets;
        this.plan = plan;
        this.options = options;
        this.base = targets.stream().filter(ReadyTarget::isTimed).findFirst().orElse(targets.get(0));
        Failure broken = task.broken();
        if (broken != null) {
            targets.forEach(target -> failures.put(target, broken));
        }
    }

    List<ReadyTarget> targets() {
        return targets;
    }

    ReadyTarget base() {
        return base;
    }

    List<ReadyTarget> working() {
        return targets.stream().filter(target -> !failures.containsKey(target)).toList();
    }

    List<ReadyTarget> timed() {
        return working().stream().filter(ReadyTarget::isTimed).toList();
    }

    /** Empty where there is nothing to compare. */
    List<ReadyTarget> heads() {
        return timed().contains(base)
                ? timed().stream().filter(target -> !target.equals(base)).toList()
                : List.of();
    }

    void add(Map<ReadyTarget, Map<Metric, Observation>> round) {
        round.forEach((target, byMetric) -> {
            byMetric.forEach((metric, observation) -> observations
                    .computeIfAbsent(target, unused -> new LinkedHashMap<>())
                    .computeIfAbsent(metric, unused -> new ArrayList<>())
                    .add(observation));
            standings.remove(target);
        });
    }

    void fail(ReadyTarget target, Failure failure) {
        failures.putIfAbsent(target, failure);
        standings.clear();
    }

    /** Says whether rounds are cheap enough to have some to spare. */
    void setThorough(boolean thorough) {
        this.thorough = thorough;
    }

    Optional<Failure> failure(ReadyTarget target) {
        return Optional.ofNullable(failures.get(target));
    }

    void forgetObservations() {
        observations.clear();
        standings.clear();
    }

    int rounds(ReadyTarget target) {
        return observations
                .getOrDefault(target, Map.of())
                .getOrDefault(task.metric(), List.of())
                .size();
    }

    /** The first round after which a target's figure is given as known. */
    int leastRounds() {
        return heads().isEmpty() ? MIN_ROUNDS_ALONE : StoppingRule.minRounds(plan);
    }

    /** The heads that need another round, or the targets that do if there are no heads. Those with the fewest come first. */
    List<ReadyTarget> open() {
        Integer fixed = options.rounds();
        return judged().stream()
                .filter(target ->
                        fixed == null ? standing(target).lacking() > 0 || wantsSpare(target) : rounds(target) < fixed)
                .sorted(Comparator.comparingInt(this::rounds))
                .toList();
    }

    /** Who takes part in the next round. Empty when all is known. */
    List<ReadyTarget> nextRound() {
        List<ReadyTarget> open = open().stream().limit(MAX_HEADS_IN_A_ROUND).toList();
        return heads().isEmpty() || open.isEmpty()
                ? open
                : Stream.concat(open.stream(), Stream.of(base)).toList();
    }

    /** Who would take part if nothing were known yet. */
    List<ReadyTarget> firstRound() {
        return timed().stream().limit(MAX_HEADS_IN_A_ROUND + 1L).toList();
    }

    /** The further rounds that would probably settle every comparison, or {@link StoppingRule#NEVER}. */
    int roundsLacking() {
        int[] lacking =
                judged().stream().mapToInt(target -> standing(target).lacking()).toArray();
        int most = Arrays.stream(lacking).max().orElse(0);
        return most == StoppingRule.NEVER
                ? most
                : Math.max(most, Arrays.stream(lacking).sum() / MAX_HEADS_IN_A_ROUND);
    }

    /** Of the open heads, the largest estimate of a slowdown, as the logarithm of a ratio of costs. */
    double worstSlowdown() {
        double sign = task.metric().direction() == Direction.HIGHER_IS_BETTER ? -1 : 1;
        return open().stream()
                .mapToDouble(target -> {
                    Comparison comparison = standing(target).comparison();
                    double slowdown =
                            comparison == null || comparison.ratio() == null ? 0 : sign * Math.log(comparison.ratio());
                    return Math.max(slowdown, memoryAsSlowdown(target));
                })
                .max()
                .orElse(0);
    }

    List<Comparison> comparisons() {
        return heads().stream()
                .map(head -> standing(head).comparison())
                .filter(Objects::nonNull)
                .toList();
    }

    /** The logarithm of each round's ratio. */
    double[] logRatios(ReadyTarget head) {
        return logRatios(Comparisons.counted(main(base), main(head), plan));
    }

    private static double[] logRatios(Comparisons.Counted counted) {
        return IntStream.range(0, counted.head().observations().size())
                .mapToDouble(index ->
                        Math.log(counted.head().observations().get(index).mean()
                                / counted.base().observations().get(index).mean()))
                .toArray();
    }

    /** Whether the ratios of rounds differ far more than the slices within them would explain. */
    boolean differsMostlyByProcess() {
        return !heads().isEmpty()
                && heads().stream().allMatch(head -> {
                    Comparisons.Counted counted = Comparisons.counted(main(base), main(head), plan);
                    double[] within = IntStream.range(
                                    0, counted.head().observations().size())
                            .mapToDouble(round -> errorVariance(
                                    counted.base().observations().get(round),
                                    counted.head().observations().get(round)))
                            .toArray();
                    return within.length > 0
                            && Sample.of(logRatios(counted)).variance()
                                    > PROCESS_NOISE_TIMES * Sample.of(within).mean();
                });
    }

    private static double errorVariance(Observation base, Observation head) {
        int turns = Math.min(base.values().size(), head.values().size());
        double[] logs = IntStream.range(0, turns)
                .mapToDouble(
                        turn -> Math.log(head.values().get(turn) / base.values().get(turn)))
                .toArray();
        return turns < 2 ? Double.POSITIVE_INFINITY : Sample.of(logs).variance() / turns;
    }

    WorkloadResult result(ReadyTarget target, @Nullable Effort effort) {
        List<Measurement> measurements = observations.getOrDefault(target, Map.of()).entrySet().stream()
                .map(entry -> new Measurement(entry.getKey(), entry.getValue()))
                .toList();
        return new WorkloadResult(
                task.id(),
                targets.size() > 1 ? base.label() : null,
                measurements,
                null,
                failures.get(target),
                task.tags(),
                measurements.isEmpty() ? null : effort);
    }

    private boolean wantsSpare(ReadyTarget target) {
        Comparison comparison = standing(target).comparison();
        return thorough && comparison != null && StoppingRule.spareRounds(comparison) > 0;
    }

    private List<ReadyTarget> judged() {
        return heads().isEmpty() ? timed() : heads();
    }

    private Standing standing(ReadyTarget target) {
        return standings.computeIfAbsent(target, unused -> {
            if (rounds(target) == 0) {
                return new Standing(null, leastRounds());
            }
            return heads().isEmpty()
                    ? new Standing(null, lackingAlone(target))
                    : new Standing(Comparisons.compare(main(base), main(target), plan), lackingAgainstBase(target));
        });
    }

    private int lackingAgainstBase(ReadyTarget head) {
        return gated(head).entrySet().stream()
                .mapToInt(each -> StoppingRule.roundsLacking(
                        of(base, each.getKey()), of(head, each.getKey()), plan, each.getValue()))
                .max()
                .orElseGet(() -> StoppingRule.roundsLacking(main(base), main(head), plan, options.threshold()));
    }

    /** The metrics that a check judges, each with its threshold. */
    private Map<Metric, Double> gated(ReadyTarget head) {
        Map<Metric, Double> thresholds = new HashMap<>();
        Thresholds gate = options.gate();
        Set<Metric> metrics = observations.getOrDefault(head, Map.of()).keySet();
        for (Metric metric : metrics) {
            OptionalDouble level = of(base, metric).level();
            if (gate != null && level.isPresent()) {
                gate.forWorkload(metrics)
                        .of(metric, metric.equals(task.metric()), level.getAsDouble())
                        .ifPresent(threshold -> thresholds.put(metric, threshold));
            }
        }
        return thresholds;
    }

    /** The slowdown that is as far past its threshold as the head's memory is past its own. */
    private double memoryAsSlowdown(ReadyTarget head) {
        Double threshold = gated(head).get(Metric.PEAK_MEMORY);
        Thresholds gate = options.gate();
        if (threshold == null || gate == null) {
            return Double.NEGATIVE_INFINITY;
        }
        double growth = of(head, Metric.PEAK_MEMORY).level().orElse(1)
                / of(base, Metric.PEAK_MEMORY).level().orElseThrow();
        return Math.log(growth) * Math.log1p(gate.time()) / Math.max(1e-3, Math.log1p(threshold));
    }

    Measurement main(ReadyTarget target) {
        return of(target, task.metric());
    }

    private Measurement of(ReadyTarget target, Metric metric) {
        return new Measurement(
                metric, observations.getOrDefault(target, Map.of()).getOrDefault(metric, List.of()));
    }

    private int lackingAlone(ReadyTarget target) {
        int count = rounds(target);
        OptionalDouble level = main(target).level();
        if (count < MIN_ROUNDS_ALONE || level.isEmpty()) {
            return Math.max(0, MIN_ROUNDS_ALONE - count);
        }
        double squares = main(target).observations().stream()
                .mapToDouble(each -> Math.pow(Math.log(each.mean() / level.getAsDouble()), 2))
                .sum();
        return Math.sqrt(squares / (count - 1) / count) <= PRECISION_ALONE ? 0 : Math.max(0, MAX_ROUNDS_ALONE - count);
    }
}
