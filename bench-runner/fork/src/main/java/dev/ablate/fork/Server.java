package dev.ablate.fork;

import dev.ablate.vm.Interpreter;
import dev.ablate.vm.PythonException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Answers the harness's requests once the workload is loaded. It runs on Python's thread, called by the driver. */
final class Server {
    private final Interpreter python;
    private final Channel channel;
    private final boolean ownClock;

    Server(Interpreter python, Channel channel, boolean ownClock) {
        this.python = python;
        this.channel = channel;
        this.ownClock = ownClock;
    }

    Object serve() {
        try {
            Object operations = Objects.requireNonNull(python.eval("str(operations)"));
            channel.reply("ready", List.of(ProcessHandle.current().pid(), operations));
            long loops = awaitTurn();
            if (loops > 0) {
                new Turns(this, python, channel, ownClock ? "timed" : "run").take(loops);
            }
        } catch (PythonException e) {
            report(e); // here, where no script can swallow it
        }
        return true;
    }

    /** Answers other requests until a slice is asked for. Returns its loops, or 0 once the harness has hung up. */
    long awaitTurn() {
        for (String request = channel.request(); request != null; request = channel.request()) {
            if (request.equals("memory")) {
                channel.reply("memory", List.of(peakMemory()));
                continue;
            }
            long loops = Long.parseLong(request.substring(request.indexOf(' ') + 1));
            if (request.startsWith("time")) {
                return loops;
            }
            python.call("prepare", loops);
            python.resetCounters();
            long start = System.nanoTime();
            python.call("run");
            List<Object> fields = new ArrayList<>(List.of((System.nanoTime() - start) / 1e9));
            fields.addAll(Counts.fields(python.counters(), (List<?>) Objects.requireNonNull(python.eval("origins"))));
            channel.reply("counted", fields);
        }
        return 0;
    }

    void report(PythonException failure) {
        String traceback = failure.traceback();
        try {
            traceback = String.valueOf(python.call("tidy", traceback));
        } catch (PythonException e) {
            // Out of memory, say. The traceback is still right as it is.
        }
        channel.reply("failed", List.of(traceback));
    }

    private static long peakMemory() {
        try {
            for (String line : Files.readAllLines(Path.of("/proc/self/status"), StandardCharsets.ISO_8859_1)) {
                if (line.startsWith("VmHWM:")) {
                    return Long.parseLong(line.replaceAll("\\D", "")) * 1024;
                }
            }
        } catch (IOException e) {
            // Only Linux says.
        }
        return 0;
    }
}
