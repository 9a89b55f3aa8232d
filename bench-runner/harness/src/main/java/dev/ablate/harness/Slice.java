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
}
