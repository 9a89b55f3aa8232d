package dev.ablate.harness;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A worker's process and all that it starts. Its standard input is a lifeline: nothing is written to it, and the worker
 * ends when it closes, which it also does if the harness is killed. Its standard output is discarded.
 */
final class ProcessTree {
    private static final int ERROR_TAIL_BYTES = 4000;
    private static final boolean HAS_PROC = Files.exists(Path.of("/proc/self/status"));

    private final Process process;
    private final Thread drain = new Thread(this::drainErrors, "ablate-worker-errors");
    private volatile byte[] errorTail = new byte[0];

    ProcessTree(ProcessBuilder command) throws IOException {
        process = command.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
        drain.setDaemon(true);
        drain.start();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    boolean endsWellWithin(Duration time) throws InterruptedException {
        return process.waitFor(time.toMillis(), TimeUnit.MILLISECONDS) && process.exitValue() == 0;
    }

    /** The end of what it has written to standard error. */
    String errorOutput() throws InterruptedException {
        drain.join(100);
        return new String(errorTail, UTF_8);
    }

    /** Why it no longer answers. */
    String describeEnd() throws InterruptedException {
        if (!process.waitFor(1, TimeUnit.SECONDS)) {
            return "the process closed its connection to the harness";
        }
        int status = process.exitValue();
        if (status == 128 + 2) {
            // Ctrl-C reaches a JVM's children too. Let the harness hear of it, so that it is not called a crash.
            Thread.sleep(1000);
        }
        return switch (status - 128) {
            case 6 -> "the process crashed (SIGABRT)";
            case 9 -> "the process was killed (SIGKILL)";
            case 11 -> "the process crashed (SIGSEGV)";
            default -> "the process exited with status " + status;
        };
    }

    long residentBytes() throws InterruptedException {
        List<Long> ids = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .map(ProcessHandle::pid)
                .toList();
        if (HAS_PROC) {
            return ids.stream().mapToLong(ProcessTree::residentBytes).sum();
        }
        String list = ids.stream().map(String::valueOf).collect(Collectors.joining(","));
        return Host.outputOf("ps", "-o", "rss=", "-p", list)
                .orElse("")
                .lines()
                .mapToLong(line -> Long.parseLong(line.strip()) * 1024)
                .sum();
    }

    /** @param idle whether it is waiting, and so about to leave by itself, after its script's finally blocks */
    void end(boolean idle, Runnable hangUp) {
        List<ProcessHandle> descendants = process.descendants().toList();
        hangUp.run();
        boolean interrupted = Thread.interrupted();
        try {
            if (idle) {
                process.waitFor(2, TimeUnit.SECONDS);
            }
            process.getOutputStream().close();
            process.waitFor(500, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            interrupted = true;
        } catch (IOException e) {
            // The lifeline is broken already, and the process is killed next.
        }
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static long residentBytes(long id) {
        try {
            return Host.kilobytes(Files.readString(Path.of("/proc/" + id + "/status"), ISO_8859_1), "VmRSS") * 1024;
        } catch (IOException e) {
            return 0; // it has just ended
        }
    }

    private void drainErrors() {
        byte[] buffer = new byte[1 << 16];
        try (InputStream errors = process.getErrorStream()) {
            for (int read = errors.read(buffer); read >= 0; read = errors.read(buffer)) {
                byte[] old = errorTail;
                int fresh = Math.min(read, ERROR_TAIL_BYTES);
                int kept = Math.min(old.length, ERROR_TAIL_BYTES - fresh);
                byte[] tail = Arrays.copyOfRange(old, old.length - kept, old.length + fresh);
                System.arraycopy(buffer, read - fresh, tail, kept, fresh);
                errorTail = tail;
            }
        } catch (IOException e) {
            // Closed when the process is ended.
        }
    }
}
