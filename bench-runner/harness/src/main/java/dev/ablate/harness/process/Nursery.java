package dev.ablate.harness.process;

import dev.ablate.harness.host.ProcessTree;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.OptionalInt;
import tools.jackson.databind.JsonNode;

/**
 * A fresh process that has made the costly start of several workloads, and forks a child for each. A child has the
 * nursery's hash seed and layout, so a nursery serves one round. It has one child at a time.
 */
public final class Nursery implements AutoCloseable {
    private final Worker worker;
    private final Spawned process;

    public Nursery(ProcessBuilder command, Worker.Site site, Map<String, ?> task)
            throws IOException, WorkerException, InterruptedException {
        Channel channel = new Channel(site.socket());
        process = Worker.spawn(command, channel, site);
        worker = Worker.greet(process, channel, site, task);
    }

    /** False if the start left threads, or used something that the other side's start may use too. */
    public boolean canFork() throws WorkerException, InterruptedException {
        return worker.receive("branching").path("possible").asBoolean();
    }

    public Worker fork(Worker.Site site, Map<String, ?> task)
            throws IOException, WorkerException, InterruptedException {
        Channel channel = new Channel(site.socket());
        try {
            process.forgetErrors();
            JsonNode forked = worker.ask(
                    "forked",
                    "fork",
                    Map.of(
                            "socket",
                            site.socket().toString(),
                            "temporary",
                            site.temporary().toString()));
            return Worker.greet(new Child(forked.path("pid").asLong()), channel, site, task);
        } catch (WorkerException | InterruptedException e) {
            channel.close();
            site.close();
            throw e;
        }
    }

    /** Each has a teardown to run, so they end side by side. */
    public static void closeAll(Collection<Nursery> nurseries) {
        nurseries.forEach(each -> each.worker.hangUp());
        nurseries.forEach(Nursery::close);
    }

    @Override
    public void close() {
        worker.close();
    }

    /** Only its parent learns its status, and passes that on. */
    private final class Child implements Life {
        private static final int KILLED = 128 + 9;

        private final long pid;
        private OptionalInt status = OptionalInt.empty();

        Child(long pid) {
            this.pid = pid;
        }

        @Override
        public OptionalInt awaitEnd(Duration time) throws InterruptedException {
            try {
                if (status.isEmpty()) {
                    worker.poll("ended", time)
                            .ifPresent(ended ->
                                    status = OptionalInt.of(ended.path("status").asInt()));
                }
            } catch (WorkerException e) {
                ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly);
                status = OptionalInt.of(KILLED);
            }
            return status;
        }

        @Override
        public String errorOutput() throws InterruptedException {
            return process.errorOutput();
        }

        @Override
        public ProcessTree tree() {
            return new ProcessTree(pid);
        }

        @Override
        public void kill() {
            if (status.isEmpty()) {
                ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly);
            }
        }
    }
}
