package dev.ablate.harness;

/**
 * Takes the time that one process waited for the CPU out of its slices. A busy system interrupts a long slice far more
 * than a short one, which would stretch their ratio.
 */
final class Waiting {
    private boolean causedByOthers;
    private boolean hasWallClock = true;

    /** Says that the workload has no processes of its own to wait for, and one CPU. */
    void blameOthers() {
        causedByOthers = true;
    }

    /** The wait may have been outside what the workload's clock covered, so this only caps its seconds. */
    double leftOutOf(double seconds, double turn, double waited) {
        hasWallClock &= seconds <= turn;
        return causedByOthers && hasWallClock && waited < turn ? Math.min(seconds, turn - waited) : seconds;
    }
}
