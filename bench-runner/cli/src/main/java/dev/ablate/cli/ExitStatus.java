package dev.ablate.cli;

/** What a command returns. */
public final class ExitStatus {
    public static final int DONE = 0;

    /** A gate or a workload failed. */
    public static final int FAILED = 1;

    /** A wrong call, or input that cannot be used. */
    public static final int UNUSABLE = 2;

    private ExitStatus() {}
}
