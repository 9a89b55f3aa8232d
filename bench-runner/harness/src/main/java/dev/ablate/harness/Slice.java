package dev.ablate.harness;

import org.jspecify.annotations.Nullable;

/**
 * One turn of one process.
 *
 * @param seconds what was measured
 * @param cost how long the turn took in all, which is more if the workload keeps part of its work off its clock
 * @param compiling the seconds of it that the JVM spent compiling
 * @param allocated in bytes; null unless the target is the VM
 */
record Slice(
        long loops,
        double seconds,
        double cost,
        double compiling,
        @Nullable Long allocated) {
    /** Short enough that neighbouring slices see the same machine, long enough that changing turns costs little. */
    static final double INTENDED_SECONDS = 0.005;

    double secondsPerLoop() {
        return seconds / (double) loops;
    }

    /**
     * A busy system interrupts a long slice far more than a short one, which would stretch their ratio. A clock that did not
     * cover the turn is left alone, since the wait may have been outside it.
     */
    static double withoutWaiting(double seconds, double turn, double waited) {
        boolean coveredTurn = seconds <= turn && seconds >= 0.9 * turn;
        return coveredTurn && waited < turn ? Math.min(seconds, turn - waited) : seconds;
    }
}
