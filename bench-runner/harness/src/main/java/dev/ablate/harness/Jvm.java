package dev.ablate.harness;

import dev.ablate.results.input.InputException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** The command lines of JVMs that run the VM. */
final class Jvm {
    /**
     * Compiling in the foreground makes what is compiled depend on the program alone, not on a race with the compiler's
     * thread, and leaves nothing running in a process that waits for its turn.
     */
    static final List<String> TIMING_FLAGS = List.of("-XX:+UseSerialGC", "-Xmn32m", "-Xbatch");

    private Jvm() {}

    static List<String> fork(TargetSpec.Vm vm, Options options, boolean counting, Path driver, List<Path> readable) {
        Path engine = Objects.requireNonNullElseGet(vm.folder(), () -> home().resolve("lib/vm"));
        List<String> command = start(engine, counting);
        if (!counting) {
            command.addAll(TIMING_FLAGS);
        }
        long heap = options.memoryLimit() >> 20;
        command.addAll(List.of("-Xms" + heap + "m", "-Xmx" + heap + "m"));
        command.add("-Dablate.fork.driver=" + driver);
        command.add("-Dablate.fork.variant=" + vm.variant());
        // JMH's clock includes a call into the VM, which only a slice of the usual length makes negligible.
        command.add("-Dablate.fork.ownClock=" + (options.processTime() || options.loops() != null));
        if (options.confined()) {
            command.add("-Dablate.fork.readable="
                    + readable.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        }
        command.add("dev.ablate.fork.Fork");
        return command;
    }

    /** Runs a program with counters on, and writes them to a file. */
    static List<String> program(String variant, Path counters, List<String> program) {
        List<String> command = start(home().resolve("lib/vm"), true);
        command.addAll(List.of("dev.ablate.fork.Program", variant, counters.toString()));
        command.addAll(program);
        return command;
    }

    private static List<String> start(Path engine, boolean counting) {
        if (!Files.isDirectory(engine)) {
            throw new InputException(engine + ": no such folder, so no build of the VM");
        }
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:-UsePerfData",
                "-XX:+DisplayVMOutputToStderr",
                "-cp",
                engine.resolve("*") + File.pathSeparator + home().resolve("lib/fork/*")));
        if (counting) {
            command.addAll(List.of("-XX:+UseSerialGC", "-Dablate.counters=true"));
        }
        return command;
    }

    static Path home() {
        String home = System.getProperty("ablate.home");
        if (home == null) {
            throw new IllegalStateException("the system property ablate.home is not set; the launcher sets it");
        }
        return Path.of(home).toAbsolutePath();
    }
}
