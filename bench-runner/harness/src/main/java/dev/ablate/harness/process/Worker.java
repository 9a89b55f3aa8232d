package dev.ablate.harness.process;

import static java.util.Objects.requireNonNull;

import dev.ablate.harness.host.Host;
import dev.ablate.harness.host.ProcessTree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One fresh process of a target, held to its limits. A request has the field {@code ask} first, and an answer the field
 * {@code kind}. The process starts with {@code hello {pid, group}}, and is then given its task:
 *
 * <pre>
 * describe                          described {what its engine reads}
 * find {task}                       found {found, watch}
 * branch {task}                     branching {possible}, and then for each fork: forked {pid}, ended {status}
 * load {task}                       ready {operations, loops, once, ownClock, sliceSeconds}, and then answers:
 *   time {loops, slices, seconds}     timed {slices: [{value, turn, away, cost, compiling, allocated}]}
 *   usage                             usage {peak, padding, childPeak, childFaults, otherThreadsCpu, otherThreadsSleeps}
 *   call {module, function, arguments}  answered {result}
 *   finish                            finished, once the workload's teardown has run
 * in place of any answer            failed {traceback, message if the suite's kind has worded one}
 * </pre>
 *
 * An engine may have more requests.
 */
public final class Worker implements AutoCloseable {
    private static final Duration PATROL = Duration.ofMillis(100);

    /** For finally blocks and exit handlers. */
    private static final Duration GRACE = Duration.ofSeconds(10);

    /**
     * @param time for any request but a slice
     * @param memorySlack what the process may hold beyond the limit: a JVM's own, beside its heap
     */
    public record Limits(Duration time, Duration slice, long memory, long memorySlack) {}

    /** What one process is given. Its temporary folder is removed when it has ended. */
    public record Site(Path socket, Path temporary, Limits limits) {
        void close() {
            FileUtils.deleteQuietly(temporary.toFile());
        }
    }

    private final Life life;
    private final Channel channel;
    private final Site site;
    private final Waiting waiting = new Waiting();
    private @Nullable Terms terms;
    private long pid;
    private long group;
    private boolean idle;
    private boolean alone;
    private long loopsDone;

    private Worker(Life life, Channel channel, Site site) {
        this.life = life;
        this.channel = channel;
        this.site = site;
    }

    /** @param task the first request, with its {@code ask} */
    public static Worker start(ProcessBuilder command, Site site, Map<String, ?> task)
            throws IOException, WorkerException, InterruptedException {
        Channel channel = new Channel(site.socket());
        return greet(spawn(command, channel, site), channel, site, task);
    }

    static Spawned spawn(ProcessBuilder command, Channel channel, Site site) throws WorkerException {
        try {
            return new Spawned(command);
        } catch (WorkerException e) {
            channel.close();
            site.close();
            throw e;
        }
    }

    static Worker greet(Life life, Channel channel, Site site, Map<String, ?> task)
            throws WorkerException, InterruptedException {
        Worker worker = new Worker(life, channel, site);
        try {
            JsonNode hello = worker.receive("hello");
            worker.pid = hello.path("pid").asLong();
            worker.group = hello.path("group").asLong(0);
            worker.send(String.valueOf(task.get("ask")), task);
            return worker;
        } catch (WorkerException | InterruptedException | RuntimeException e) {
            worker.close();
            throw e;
        }
    }

    /** Waits until the workload's setup has run. */
    public void awaitReady() throws WorkerException, InterruptedException {
        terms = Terms.of(receive("ready"));
    }

    public Terms terms() {
        return requireNonNull(terms, "not ready");
    }

    public ProcessTree tree() {
        return new ProcessTree(pid);
    }

    /** Says that the workload has no threads or processes of its own, so that its waits for a CPU are others' doing. */
    public void assumeAlone() {
        alone = true;
        waiting.blameOthers();
    }

    public long loopsDone() {
        return loopsDone;
    }

    public Slice time(long loops) throws WorkerException, InterruptedException {
        return time(loops, 1, 0).get(0);
    }

    /** Slices without a pause between them: so many, or as many as start within the seconds, and at least one. */
    public List<Slice> time(long loops, long slices, double seconds) throws WorkerException, InterruptedException {
        send("time", Map.of("loops", loops, "slices", slices, "seconds", seconds));
        List<Slice> taken = new ArrayList<>();
        for (JsonNode slice : receive("timed", site.limits().slice(), Duration.ofMillis((long) (1000 * seconds)))
                .path("slices")) {
            taken.add(waiting.slice(loops, slice));
            loopsDone += loops;
        }
        return taken;
    }

    public Usage usage() throws WorkerException, InterruptedException {
        Usage usage = Usage.of(ask("usage", "usage", Map.of()), tree().peakResident());
        alone &= usage.childFaults() == 0; // a child that has ended may have left orphans
        if (usage.peakMemory() > allowedMemory()) { // growth that was too quick for the patrol
            throw overMemory();
        }
        return usage;
    }

    /** Calls a function of one of the harness's Python modules, and returns its result. */
    public JsonNode call(String module, String function, Map<String, ?> arguments)
            throws WorkerException, InterruptedException {
        return ask("answered", "call", Map.of("module", module, "function", function, "arguments", arguments))
                .path("result");
    }

    /** Lets the workload run its teardown, which may fail it. */
    public void finish() throws WorkerException, InterruptedException {
        ask("finished", "finish", Map.of());
    }

    public JsonNode ask(String answer, String request, Map<String, ?> fields)
            throws WorkerException, InterruptedException {
        send(request, fields);
        return receive(answer);
    }

    public JsonNode receive(String kind) throws WorkerException, InterruptedException {
        return receive(kind, site.limits().time(), Duration.ZERO);
    }

    private void send(String request, Map<String, ?> fields) throws WorkerException, InterruptedException {
        Map<String, Object> message = new LinkedHashMap<>(Map.of("ask", request));
        message.putAll(fields);
        idle = false;
        try {
            channel.send(message);
        } catch (IOException e) {
            throw ended();
        }
    }

    private JsonNode receive(String kind, Duration limit, Duration asked) throws WorkerException, InterruptedException {
        long start = System.nanoTime();
        // A child may keep the socket open. One more pass after the end collects last words.
        for (boolean wasAlive = true; ; wasAlive = life.awaitEnd(Duration.ZERO).isEmpty()) {
            Optional<JsonNode> message = poll(kind, PATROL);
            if (message.isPresent()) {
                return message.get();
            }
            if (!wasAlive) {
                throw ended();
            }
            if (System.nanoTime() - start > limit.plus(asked).toNanos()) {
                throw WorkerException.overTime(limit);
            }
            if (life.tree().exceeds(allowedMemory())) {
                throw overMemory();
            }
        }
    }

    Optional<JsonNode> poll(String kind, Duration time) throws WorkerException, InterruptedException {
        Optional<JsonNode> message;
        try {
            message = channel.poll(time);
        } catch (IOException e) {
            throw ended();
        }
        idle = message.isPresent();
        String came = message.map(each -> each.path("kind").asString("")).orElse(kind);
        if (came.equals("failed")) {
            JsonNode failure = message.orElseThrow();
            throw failure.has("message")
                    ? new WorkerException(
                            failure.path("message").asString(),
                            failure.path("traceback").asString())
                    : WorkerException.ofTraceback(failure.path("traceback").asString(), life.errorOutput());
        }
        if (!came.equals(kind)) {
            throw new WorkerException("the process answered '" + came + "' instead of '" + kind + "'", "");
        }
        return message;
    }

    private long allowedMemory() {
        return site.limits().memory() + site.limits().memorySlack();
    }

    private WorkerException overMemory() {
        return WorkerException.overMemory(site.limits().memory());
    }

    private WorkerException ended() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        alone = false;
        return WorkerException.ofEnd(life.awaitEnd(Duration.ofSeconds(1)), life.errorOutput());
    }

    /** Tells an idle process to end, and does not wait for that. */
    void hangUp() {
        if (idle) {
            channel.close();
        }
    }

    /** Lets the process end in its own time. Returns whether it ended well. */
    public boolean dismiss() throws InterruptedException {
        channel.close();
        return life.awaitEnd(site.limits().time()).orElse(1) == 0;
    }

    /** Returns once the process, and all that it started, has ended. */
    @Override
    public void close() {
        boolean interrupted = Thread.interrupted();
        boolean tidy = alone && idle;
        List<ProcessHandle> descendants = tidy ? List.of() : life.tree().descendants();
        channel.close();
        try {
            if (idle) {
                life.awaitEnd(interrupted ? GRACE.dividedBy(5) : GRACE);
            }
            if (!tidy && group > 1) {
                Host.outputOf("sh", "-c", "kill -s KILL -- -" + group); // reaches orphans too
            }
            life.kill();
            life.awaitEnd(GRACE);
        } catch (InterruptedException e) {
            interrupted = true;
            life.kill();
        }
        descendants.forEach(ProcessHandle::destroyForcibly);
        site.close();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
