package dev.ablate.harness.rounds;

import static java.util.Objects.requireNonNull;

import dev.ablate.harness.engines.Launch;
import dev.ablate.harness.engines.ReadyTarget;
import dev.ablate.harness.process.SideBySide;
import dev.ablate.harness.process.WorkerException;
import dev.ablate.harness.suites.Task;
import dev.ablate.results.model.Failure;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** One workload's auditions, one for each program among its targets, and the rounds that they make possible. */
final class Auditions {
    /** Processes differ more than the slices of one do, so a round is short unless starting it is costly. */
    static final double LEAST_ROUND_SECONDS = 0.024;

    private static final double MOST_ROUND_SECONDS = 0.12;
    private static final double ROUND_SHARE_OF_START = 0.25;

    private final Task task;
    private final Venue venue;
    private final Map<Object, Audition> byProgram = new HashMap<>();

    Auditions(Task task, Venue venue) {
        this.task = task;
        this.venue = venue;
    }

    /** Returns the targets on which the workload fails. */
    Map<ReadyTarget, Failure> hold(List<ReadyTarget> targets) throws IOException, InterruptedException {
        venue.prepare(targets);
        return SideBySide.inTurn(targets, target -> {
            if (byProgram.containsKey(target.program())) {
                return;
            }
            boolean forked = isForked(target);
            try {
                watch(target, forked);
            } catch (WorkerException e) {
                if (!forked
                        || WorkerException.reasonForSkipping(e.failure()).isPresent()
                        || WorkerException.isOverTime(
                                e.failure(), venue.options().callLimit())) {
                    throw e;
                }
                repeatByItself(target);
                giveUpForking();
            }
        });
    }

    /** In a process of its own. If that fails, the fault is the workload's. */
    void repeatByItself(ReadyTarget target) throws IOException, WorkerException, InterruptedException {
        watch(target, false);
    }

    boolean isForked(ReadyTarget target) {
        return venue.nurseries().serves(target, task.assignment());
    }

    void giveUpForking() {
        venue.nurseries().giveUp(task.assignment());
    }

    Audition of(ReadyTarget target) {
        return requireNonNull(byProgram.get(target.program()), "not auditioned");
    }

    /** The quickest that nothing seen so far speaks against. */
    Method chooseMethod(List<ReadyTarget> targets) {
        double start = byProgram.values().stream()
                .mapToDouble(Audition::startSeconds)
                .max()
                .orElse(0);
        double seconds = targets.stream().anyMatch(target -> target.warming().compiles())
                ? MOST_ROUND_SECONDS
                : Math.max(LEAST_ROUND_SECONDS, Math.min(MOST_ROUND_SECONDS, ROUND_SHARE_OF_START * start));
        Method chosen = Method.turns(seconds, venue.options().warmup());
        for (Audition audition : byProgram.values()) {
            chosen = chosen.with(audition.company());
            if (audition.shares() != null) {
                chosen = chosen.plain("it " + audition.shares());
            } else if (audition.calibration() == null) {
                chosen = chosen.plain("each process runs it only once");
            }
        }
        return chosen;
    }

    /** Whether a round is shorter than a long look, which could then show more. */
    boolean hasShortCalls() {
        return byProgram.values().stream()
                .map(Audition::calibration)
                .anyMatch(each -> each != null && each.secondsPerLoop() < Method.LONG_SECONDS);
    }

    /** @param looked the targets that run on afterwards */
    Round.Outcome runRound(Method method, List<ReadyTarget> targets, Set<ReadyTarget> looked, long seed, int index)
            throws IOException, InterruptedException {
        boolean turns = method.kind() == Method.Kind.TURNS;
        String binary = targets.get(0).binary();
        // With two binaries, fixed addresses would be one arbitrary layout of each: a bias that no round removes.
        boolean sameLayout = turns
                && binary != null
                && targets.size() > 1
                && targets.stream().allMatch(target -> binary.equals(target.binary()));
        Launch launch = new Launch(Launch.Purpose.TIMING, seed, sameLayout, null);
        Round.Setting setting = new Round.Setting(
                task,
                method,
                targets.stream().collect(Collectors.toMap(target -> target, this::of)),
                looked,
                target -> venue.nurseries().start(target, task.assignment(), launch),
                venue.attempt(),
                index);
        Round round = turns
                ? new TurnsRound(setting, targets, venue.cpus())
                : new PlainRound(setting, targets, venue.files());
        return round.run();
    }

    private void watch(ReadyTarget target, boolean forked) throws IOException, WorkerException, InterruptedException {
        Launch launch = Launch.watched(venue.files().watch());
        Contestant.Starter starter = each -> forked
                ? venue.nurseries().start(each, task.assignment(), launch)
                : venue.launcher().start(each.spec(), task.assignment(), launch);
        byProgram.put(target.program(), Audition.of(target, task, starter, venue.files()));
    }
}
