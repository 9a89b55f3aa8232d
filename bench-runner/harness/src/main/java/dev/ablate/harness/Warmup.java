package dev.ablate.harness;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calibrates one process's loop count, and decides when its values have settled: when two windows of slices in a row
 * have about the same best value, and next to nothing was compiled in the second. The best value is the one that a busy
 * machine disturbs least.
 */
final class Warmup {
    static final long MAX_LOOPS = 1_000_000_000;

    static final double TOLERANCE = 0.10;
    private static final double QUIET_COMPILER = 0.05;
    private static final double MAX_SECONDS = 30;
    private static final int MAX_GROWTH = 8;
    private static final int MAX_WINDOW_SLICES = 100;
    private static final int MIN_WINDOWS_BEFORE_GIVING_UP = 3;

    /** A workload that needed much compiling has a flat profile, and so longer lulls before the JVM compiles more. */
    private static final double WINDOW_SHARE_OF_COMPILING = 0.12;

    /** A turn so long that more loops would only waste time, whatever the workload's own clock says. */
    private static final double LONG_TURN_SECONDS = 0.25;

    enum Profile {
        INTERPRETER(0.02, 1),
        JIT(0.15, 5),
        /** Says when it compiles, so its windows can be shorter than another JIT's. */
        JVM(0.08, 5);

        private final double windowSeconds;

        /** For running; compiling comes on top. */
        private final double limitSeconds;

        Profile(double windowSeconds, double limitSeconds) {
            this.windowSeconds = windowSeconds;
            this.limitSeconds = limitSeconds;
        }
    }

    private final Profile profile;
    private final @Nullable Long fixedLoops;
    private final List<Slice> slices = new ArrayList<>();
    private int windowStart;
    private int windows;
    private double previousBest = Double.NaN;
    private double spent;
    private double compiled;
    private boolean settled;

    Warmup(Profile profile, @Nullable Long fixedLoops) {
        this.profile = profile;
        this.fixedLoops = fixedLoops;
    }

    long nextLoops() {
        if (fixedLoops != null) {
            return fixedLoops;
        }
        if (slices.isEmpty()) {
            return 1;
        }
        long last = slices.get(slices.size() - 1).loops();
        return Math.max(1, Math.min(last * MAX_GROWTH, Math.round(loopsPerSlice())));
    }

    /** How many loops would fill a slice; below 1 for a workload that is longer. */
    double loopsPerSlice() {
        return slices.subList(Math.max(0, slices.size() - 3), slices.size()).stream()
                .mapToDouble(slice -> (double) slice.loops()
                        * Math.min(
                                Slice.INTENDED_SECONDS / slice.seconds(),
                                Math.max(LONG_TURN_SECONDS / slice.cost(), 1)))
                .map(loops -> Math.min(loops, MAX_LOOPS))
                .max()
                .orElse(1);
    }

    void add(Slice slice) {
        slices.add(slice);
        spent += slice.cost();
        compiled += slice.compiling();
        if (nextLoops() > 2 * slice.loops()) { // still calibrating
            windowStart = slices.size();
            return;
        }
        List<Slice> window = slices.subList(windowStart, slices.size());
        double cost = window.stream().mapToDouble(Slice::cost).sum();
        double wanted = Math.max(profile.windowSeconds, WINDOW_SHARE_OF_COMPILING * compiled);
        if (cost < wanted && window.size() < MAX_WINDOW_SLICES) {
            return;
        }
        double best = window.stream().mapToDouble(Slice::secondsPerLoop).min().orElseThrow();
        double compiling = window.stream().mapToDouble(Slice::compiling).sum();
        boolean steady =
                Math.abs(best - previousBest) <= TOLERANCE * previousBest && compiling <= QUIET_COMPILER * cost;
        // An interpreter has specialized all that it will within one long call.
        settled = steady || (profile == Profile.INTERPRETER && slice.seconds() >= LONG_TURN_SECONDS);
        previousBest = best;
        windowStart = slices.size();
        windows++;
    }

    boolean isOver() {
        return settled
                || ((spent - compiled >= profile.limitSeconds || spent >= MAX_SECONDS)
                        && windows >= MIN_WINDOWS_BEFORE_GIVING_UP);
    }

    boolean hasSettled() {
        return settled;
    }

    List<Slice> slices() {
        return slices;
    }
}
