package dev.ablate.harness.rounds;

import dev.ablate.harness.engines.ReadyTarget;
import dev.ablate.harness.passes.Pass;
import dev.ablate.harness.process.WorkerException;
import dev.ablate.results.model.Effort;
import dev.ablate.results.model.Measurement;
import dev.ablate.results.model.Plan;
import dev.ablate.results.model.WorkloadResult;
import dev.ablate.results.stats.Comparison;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** One workload's account in a sitting: what it has cost, what it needs, and what it has to show. */
final class Ledger {
    private final Entry entry;
    private final Venue venue;
    private final Tally tally;
    private final Course course;
    private final double allowance;
    private double spent;

    // Each sweep asks every workload for these, and only a round changes them.
    private Schedule.@Nullable Need need;
    private @Nullable Boolean open;

    /** @param each the time for each comparison, unless the options have a budget */
    Ledger(Entry entry, Plan plan, Duration each, Venue venue) {
        this.entry = entry;
        this.venue = venue;
        tally = new Tally(entry.task(), entry.targets(), plan, venue.options());
        course = new Course(entry.task(), tally, venue);
        allowance = (double) each.toMillis() / 1000 * entry.comparisons();
    }

    String title() {
        return entry.task().id().title();
    }

    /** Equal for workloads that share their start. */
    Object group() {
        Map<String, Object> shared = entry.task().assignment().shared();
        return shared.isEmpty() ? this : shared;
    }

    boolean isOpen() {
        if (open == null) {
            open = course.isOpen();
        }
        return open;
    }

    double spent() {
        return spent;
    }

    List<Comparison> comparisons() {
        return tally.comparisons();
    }

    @Nullable
    Measurement alone() {
        return tally.targets().size() == 1 && course.rounds() > 0 ? tally.main(tally.base()) : null;
    }

    Schedule.Need need() {
        if (need == null) {
            need = new Schedule.Need(
                    course.rounds(),
                    tally.leastRounds(),
                    spent,
                    course.nextSeconds(),
                    course.secondsLacking().orElse(Double.POSITIVE_INFINITY),
                    tally.worstSlowdown(),
                    comparisons().stream().allMatch(entry.isEnough())
                            ? allowance
                            : Math.max(allowance, spent + course.nextSeconds()));
        }
        return need;
    }

    /** Returns the seconds that it took. */
    double runRound(long seed, int index) throws IOException, InterruptedException {
        long start = System.nanoTime();
        need = null;
        open = null;
        course.step(seed, index);
        double seconds = (System.nanoTime() - start) / 1e9;
        spent += seconds;
        return seconds;
    }

    void runPasses() throws IOException, InterruptedException {
        for (Pass pass : entry.passes()) {
            if (pass.isWantedAfter(tally.comparisons())) {
                pass.run(tally.working(), venue.stage(entry.task(), course.runsAlone()))
                        .forEach(tally::fail);
            }
        }
    }

    /** For each target of which anything is known. */
    Map<ReadyTarget, WorkloadResult> results() {
        OptionalDouble lacking = course.secondsLacking();
        Effort effort = new Effort(
                course.describeMethod(), spent, lacking.isPresent() ? Double.valueOf(lacking.getAsDouble()) : null);
        Map<ReadyTarget, WorkloadResult> results = new LinkedHashMap<>();
        for (ReadyTarget target : tally.targets()) {
            WorkloadResult result = tally.result(target, effort);
            for (Pass pass : entry.passes()) {
                result = pass.addTo(result, target);
            }
            boolean isKnown = !result.measurements().isEmpty() || result.counters() != null || result.failure() != null;
            if (isKnown && skipOf(target).isEmpty()) {
                results.put(target, result);
            }
        }
        return results;
    }

    /** The reasons of the targets that skipped it, by label. */
    Map<String, String> skips() {
        Map<String, String> reasons = new LinkedHashMap<>();
        tally.targets().forEach(target -> skipOf(target).ifPresent(reason -> reasons.put(target.label(), reason)));
        return reasons;
    }

    /** One that runs in some processes and skips in others has failed. */
    private Optional<String> skipOf(ReadyTarget target) {
        return tally.rounds(target) > 0
                ? Optional.empty()
                : tally.failure(target).flatMap(WorkerException::reasonForSkipping);
    }
}
