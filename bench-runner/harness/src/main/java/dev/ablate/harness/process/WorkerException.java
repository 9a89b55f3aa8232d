package dev.ablate.harness.process;

import dev.ablate.results.model.Failure;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A process could not do what it was asked. That fails its workload on its target, and nothing else. */
public final class WorkerException extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int MAX_MESSAGE = 500;
    private static final int MAX_DETAIL = 32_000;
    private static final String SKIPPED = "skipped: ";

    private final String detail;

    public WorkerException(String message, String detail) {
        super(shortened(message, MAX_MESSAGE, " … "));
        this.detail = shortened(detail, MAX_DETAIL, "\n…\n");
    }

    /** The message is the exception's own line: the first without a margin after the last frame. */
    public static WorkerException ofTraceback(String traceback, String errorOutput) {
        List<String> lines = traceback.lines().toList();
        int lastFrame = -1;
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).startsWith("  File \"") || lines.get(i).startsWith("Traceback (")) {
                lastFrame = i;
            }
        }
        String message = lines.stream()
                .skip(lastFrame + 1L)
                .filter(line -> !line.isEmpty() && !line.startsWith(" "))
                .findFirst()
                .orElse("the workload raised an exception");
        // A program that exits, as argparse makes it, has said why on standard error.
        return new WorkerException(message, message.startsWith("SystemExit") ? errorOutput + traceback : traceback);
    }

    /** @param limit null where there is none */
    public static boolean isOverTime(Failure failure, @Nullable Duration limit) {
        return limit != null && failure.equals(overTime(limit).failure());
    }

    static WorkerException overTime(Duration limit) {
        String seconds = Double.toString((double) limit.toMillis() / 1000).replaceFirst("\\.0$", "");
        return new WorkerException("the time limit of " + seconds + " s was exceeded", advice("--time-limit"));
    }

    static WorkerException overMemory(long bytes) {
        return new WorkerException(
                "the memory limit of " + (bytes >> 20) + " MiB was exceeded", advice("--memory-limit"));
    }

    private static String advice(String option) {
        return "If it needs that much, raise the limit with " + option
                + ", or in the project's settings on a server.\n";
    }

    /** @param status empty if the process still runs */
    static WorkerException ofEnd(OptionalInt status, String errorOutput) throws InterruptedException {
        if (status.isEmpty()) {
            return new WorkerException("the process closed its connection to the harness", errorOutput);
        }
        if (status.getAsInt() == 128 + 2) {
            // Ctrl-C reaches a JVM's children too. Let the harness hear of it, so that it is not called a crash.
            Thread.sleep(1000);
        }
        String message = switch (status.getAsInt() - 128) {
            case 6 -> "the process crashed (SIGABRT)";
            case 9 -> "the process was killed (SIGKILL)";
            case 11 -> "the process crashed (SIGSEGV)";
            default -> "the process exited with status " + status.getAsInt();
        };
        return new WorkerException(message, errorOutput);
    }

    /** Present if the workload only said that it does not apply. The word is {@code ablate_driver.py}'s. */
    public static Optional<String> reasonForSkipping(Failure failure) {
        return Optional.of(failure.message())
                .filter(message -> message.startsWith(SKIPPED))
                .map(message -> message.substring(SKIPPED.length()));
    }

    public Failure failure() {
        return new Failure(String.valueOf(getMessage()), detail);
    }

    private static String shortened(String text, int limit, String gap) {
        String storable = text.replace("\0", "\\x00");
        int length = storable.codePointCount(0, storable.length());
        return length <= limit
                ? storable
                : storable.substring(0, storable.offsetByCodePoints(0, limit / 2))
                        + gap
                        + storable.substring(storable.offsetByCodePoints(storable.length(), -limit / 2));
    }
}
