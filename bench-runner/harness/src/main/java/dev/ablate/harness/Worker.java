package dev.ablate.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * One fresh process of a target, held to its limits. A message is one line of tab-separated fields, with backslash, tab
 * and newline escaped. The process speaks first:
 *
 * <pre>
 * no task                  described VERSION BUILD JIT PYSTATS [SWITCH…]
 * a script to list         listed NAME…
 * a workload               ready PID OPERATIONS_PER_LOOP, and then answers:
 *   time LOOPS               timed SECONDS COMPILING_SECONDS ALLOCATED_BYTES TURN_SECONDS WAITED_FOR_CPU_SECONDS
 *   count LOOPS              counted SECONDS, then CPython's PYSTATS or the VM's TOTALS (KEY COUNT)… SITE_FIELD…
 *   memory                   memory PEAK_BYTES
 * in place of any answer   failed TRACEBACK
 * </pre>
 */
final class Worker implements AutoCloseable {
    private static final Duration PATROL = Duration.ofMillis(100);
    private static final int MAX_MESSAGE_BYTES = 32 << 20;
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

    /** @param memorySlack what the process may hold beyond the limit: a JVM's own, beside its heap */
    record Limits(Duration time, long memory, long memorySlack) {}

    private final Limits limits;
    private final Waiting waiting = new Waiting();
    private final Selector selector = Selector.open();
    private final ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(4096);
    private final Path socket;
    private final ProcessTree process;
    private @Nullable SocketChannel channel;
    private boolean idle;
    private long pid;
    private long operationsPerLoop;
    private long loopsDone;
    private long childFaultsWhenReady;

    Worker(ProcessBuilder command, Path socket, Limits limits) throws IOException, WorkerException {
        this.limits = limits;
        this.socket = socket;
        server.bind(UnixDomainSocketAddress.of(socket)).configureBlocking(false);
        server.register(selector, SelectionKey.OP_ACCEPT);
        try {
            process = new ProcessTree(command);
        } catch (IOException e) {
            hangUp();
            String reason = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
            throw new WorkerException("cannot be run: " + reason.replaceFirst("^error=\\d+, ", ""), "");
        }
    }

    /** Waits until the workload's setup has run. */
    void awaitReady() throws WorkerException, InterruptedException {
        List<String> ready = receive("ready");
        pid = Long.parseLong(ready.get(0));
        childFaultsWhenReady = Host.childFaults(pid);
        operationsPerLoop = ready.get(1).matches("[1-9]\\d{0,17}") ? Long.parseLong(ready.get(1)) : 0;
        if (operationsPerLoop == 0) {
            throw new WorkerException("inner_loops must be a positive whole number, not " + ready.get(1), "");
        }
    }

    /** From here on, time in which other programs hold the CPU is left out, unless they may be the workload's own. */
    void pin() throws InterruptedException {
        Host.pin(pid);
        long guardians = 1;
        if (Host.childFaults(pid) == childFaultsWhenReady
                && ProcessHandle.of(pid).stream()
                                .flatMap(ProcessHandle::descendants)
                                .count()
                        <= guardians) {
            waiting.blameOthers();
        }
    }

    long operationsPerLoop() {
        return operationsPerLoop;
    }

    long loopsDone() {
        return loopsDone;
    }

    Slice time(long loops) throws WorkerException, InterruptedException {
        long start = System.nanoTime();
        List<String> timed = ask("time " + loops, "timed");
        double elapsed = (System.nanoTime() - start) / 1e9;
        double seconds = timed.get(0).matches("\\d.*") ? Double.parseDouble(timed.get(0)) : Double.NaN;
        if (!Double.isFinite(seconds)) {
            throw new WorkerException("the workload's clock gave " + timed.get(0) + " seconds", "");
        }
        loopsDone += loops;
        Long allocated = timed.get(2).isEmpty() ? null : Long.valueOf(timed.get(2));
        double own = waiting.leftOutOf(seconds, Double.parseDouble(timed.get(3)), Double.parseDouble(timed.get(4)));
        return new Slice(loops, own, Math.max(seconds, elapsed), Double.parseDouble(timed.get(1)), allocated);
    }

    /** In bytes; 0 where the system does not say. It also catches growth that was too quick for the patrol. */
    long peakMemory() throws WorkerException, InterruptedException {
        long peak = Long.parseLong(ask("memory", "memory").get(0));
        requireWithinMemory(peak);
        return peak;
    }

    List<String> ask(String request, String answer) throws WorkerException, InterruptedException {
        try {
            if (channel != null) {
                channel.write(UTF_8.encode(request + "\n"));
            }
        } catch (IOException e) {
            throw ended();
        }
        return receive(answer);
    }

    /** The fields of the next message, after its kind. */
    List<String> receive(String kind) throws WorkerException, InterruptedException {
        idle = false;
        String line;
        try {
            line = readLine();
        } catch (IOException e) {
            throw ended();
        }
        idle = true;
        List<String> fields = fields(line);
        if (fields.get(0).equals("failed")) {
            throw WorkerException.ofTraceback(fields.get(1), process.errorOutput());
        }
        if (!fields.get(0).equals(kind)) {
            throw new WorkerException("the process answered '" + fields.get(0) + "' instead of '" + kind + "'", "");
        }
        return fields.subList(1, fields.size());
    }

    private String readLine() throws IOException, WorkerException, InterruptedException {
        long start = System.nanoTime();
        long patrolled = start;
        boolean wasAlive = true;
        var line = new ByteArrayOutputStream();
        while (true) {
            boolean news = selector.select(PATROL.toMillis()) > 0;
            selector.selectedKeys().clear();
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            if (news && readInto(line)) {
                return line.toString(UTF_8);
            }
            long now = System.nanoTime();
            if (now - patrolled >= PATROL.toNanos()) {
                // A child may keep the socket open. One more pass after the end collects last words.
                if (!wasAlive && !news) {
                    throw ended();
                }
                wasAlive = process.isAlive();
                patrol(Duration.ofNanos(now - start));
                patrolled = now;
            }
        }
    }

    /** Whether the line is now complete. */
    private boolean readInto(ByteArrayOutputStream line) throws IOException, WorkerException, InterruptedException {
        if (channel == null) {
            channel = server.accept();
            if (channel != null) {
                channel.configureBlocking(false).register(selector, SelectionKey.OP_READ);
                server.close();
            }
            return false;
        }
        if (channel.read(buffer.clear()) < 0) {
            throw ended();
        }
        for (buffer.flip(); buffer.hasRemaining(); ) {
            byte next = buffer.get();
            if (next == '\n') {
                return true;
            }
            line.write(next);
        }
        if (line.size() > MAX_MESSAGE_BYTES) {
            throw new WorkerException("the process's answer is longer than " + (MAX_MESSAGE_BYTES >> 20) + " MiB", "");
        }
        return false;
    }

    private void patrol(Duration waited) throws WorkerException, InterruptedException {
        if (waited.compareTo(limits.time()) > 0) {
            String seconds =
                    Double.toString((double) limits.time().toMillis() / 1000).replaceFirst("\\.0$", "");
            throw new WorkerException("the time limit of " + seconds + " s was exceeded", "");
        }
        requireWithinMemory(process.residentBytes());
    }

    private void requireWithinMemory(long bytes) throws WorkerException {
        if (bytes > limits.memory() + limits.memorySlack()) {
            throw new WorkerException("the memory limit of " + (limits.memory() >> 20) + " MiB was exceeded", "");
        }
    }

    private WorkerException ended() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        return new WorkerException(process.describeEnd(), process.errorOutput());
    }

    static List<String> fields(String line) {
        return Arrays.stream(line.split("\t", -1)).map(Worker::unescape).toList();
    }

    private static String unescape(String field) {
        return ESCAPE.matcher(field).replaceAll(escape -> switch (escape.group(1)) {
            case "t" -> "\t";
            case "n" -> "\n";
            default -> "$1";
        });
    }

    /** Lets the process end in its own time. Returns whether it ended well. */
    boolean dismiss() throws InterruptedException {
        hangUp();
        return process.endsWellWithin(limits.time());
    }

    private void hangUp() {
        IOUtils.closeQuietly(selector, server, channel, () -> Files.deleteIfExists(socket));
    }

    @Override
    public void close() {
        process.end(idle, this::hangUp);
    }
}
