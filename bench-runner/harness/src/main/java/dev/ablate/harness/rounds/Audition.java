package dev.ablate.harness.rounds;

import dev.ablate.harness.engines.ReadyTarget;
import dev.ablate.harness.process.Slice;
import dev.ablate.harness.process.Terms;
import dev.ablate.harness.process.Usage;
import dev.ablate.harness.process.WorkerException;
import dev.ablate.harness.suites.Task;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What a first process, alone and watched, showed of a workload on one target. It is no observation, since watching slows it.
 *
 * @param calibration null where only a first call is measured
 * @param shares what it uses that another process could be using too, as a phrase such as "writes rows.json"
 * @param startSeconds what a process costs before its first call has ended
 */
record Audition(
        @Nullable Calibration calibration,
        Method.Company company,
        @Nullable String shares,
        boolean hasSlowFirstCall,
        double startSeconds) {
    /** The thread pools of numerical libraries spin for a moment after they start, even if they are never used. */
    private static final Duration THREADS_COME_TO_REST = Duration.ofMillis(200);

    /** An engine that compiles is calibrated anew in each process, and is only watched here. */
    private static final Duration BRIEFLY = Duration.ofMillis(10);

    private static final int LEAST_SLEEPS = 2;
    private static final double SLOW_FIRST_CALL_TIMES = 10;
    private static final double SLOW_FIRST_CALL_SECONDS = 0.01;
    private static final double SLOW_FIRST_CALL_SECONDS_IF_COMPILED = 0.25;

    /** A longer slice that is this much faster for each loop shows a fixed cost on the workload's own clock. */
    private static final double AMORTIZED = 0.93;

    private static final double PROBE_SECONDS = 0.03;

    static Audition of(ReadyTarget target, Task task, Contestant.Starter starter, OwnFiles files)
            throws IOException, WorkerException, InterruptedException {
        files.showTo(target);
        long start = System.nanoTime();
        try (Contestant contestant = new Contestant(target, task)) {
            contestant.start(starter, false);
            Slice first = contestant.callFirst();
            double startSeconds = (System.nanoTime() - start) / 1e9;
            Calibration calibration = null;
            Method.Company company;
            if (contestant.runsOnce()) {
                company = contestant.companySince(new Usage(0, 0, 0, 0), startSeconds, LEAST_SLEEPS);
            } else {
                if (!target.engine().hasOwnThreads()
                        && contestant.worker().tree().threads() > 1) {
                    Thread.sleep(THREADS_COME_TO_REST.toMillis());
                }
                Usage before = contestant.worker().usage();
                long warming = System.nanoTime();
                calibration = calibrate(contestant);
                company = contestant.companySince(before, (System.nanoTime() - warming) / 1e9, LEAST_SLEEPS);
            }
            JsonNode watched = contestant.worker().call("ablate_watch", "report", Map.of());
            files.add(target, task.assignment(), watched);
            contestant.worker().finish();
            return new Audition(
                    calibration,
                    company,
                    watched.path("shares").path(0).asString(null),
                    calibration != null && isSlow(first, calibration, target),
                    startSeconds);
        }
    }

    private static Calibration calibrate(Contestant contestant) throws WorkerException, InterruptedException {
        boolean compiles = contestant.target().warming().compiles();
        contestant.warmUp(compiles ? BRIEFLY : null);
        Calibration calibration = contestant.calibration();
        Terms terms = contestant.worker().terms();
        long usual = Math.max(1, Math.round(calibration.loopsIn(calibration.sliceSeconds())));
        long many = Math.round(calibration.loopsIn(PROBE_SECONDS));
        if (compiles
                || !terms.ownClock()
                || terms.loops() != null
                || terms.sliceSeconds() != null
                || many < 2 * usual) {
            return calibration;
        }
        double amortized = contestant.time(many).secondsPerLoop();
        double best = Math.min(calibration.secondsPerLoop(), Contestant.best(contestant.time(usual, 3, PROBE_SECONDS)));
        return amortized < AMORTIZED * best
                ? new Calibration(
                        amortized,
                        Warmup.LONGEST_SLICE_SECONDS,
                        calibration.mostLoops(),
                        calibration.warmLoops(),
                        calibration.settled())
                : calibration;
    }

    private static boolean isSlow(Slice first, Calibration calibration, ReadyTarget target) {
        return first.secondsPerLoop() > SLOW_FIRST_CALL_TIMES * calibration.secondsPerLoop()
                && first.seconds()
                        > (target.warming().compiles() ? SLOW_FIRST_CALL_SECONDS_IF_COMPILED : SLOW_FIRST_CALL_SECONDS);
    }
}
