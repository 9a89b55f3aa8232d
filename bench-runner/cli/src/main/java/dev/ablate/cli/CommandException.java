package dev.ablate.cli;

/** Ends a command with one line for the user and an exit status. */
public final class CommandException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    private CommandException(int status, String message) {
        super(message);
        this.status = status;
    }

    /** A wrong call, or input that cannot be used. */
    public static CommandException unusable(String message) {
        return new CommandException(ExitStatus.UNUSABLE, message);
    }

    /** A gate or a workload failed. */
    public static CommandException failed(String message) {
        return new CommandException(ExitStatus.FAILED, message);
    }

    int status() {
        return status;
    }
}
