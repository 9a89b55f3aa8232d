package dev.ablate.harness.engines;

import dev.ablate.harness.Options;
import dev.ablate.harness.host.Home;
import dev.ablate.results.input.InputException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** The command lines of JVMs that run the VM. */
public final class Jvm {
    /**
     * Compiling in the foreground makes what is compiled depend on the program alone, not on a race with the compiler's
     * thread, and leaves nothing running in a process that waits for its turn.
     */
    static final List<String> TIMING_FLAGS = List.of("-Xmn32m", "-Xbatch");

    private Jvm() {}

    /** Only a timed process lives long enough for the optimizing compiler to pay. */
    static List<String> flags(Launch.Purpose purpose) {
        return switch (purpose) {
            case TIMING -> TIMING_FLAGS;
            case BRIEF -> List.of("-XX:TieredStopAtLevel=1");
            // JDK 17 never compiles a method that was waiting for its compiler when the archive was made.
            case TRAINING -> List.of("-XX:-UseCompiler");
            case COUNTING -> List.of("-Dablate.counters=true", "-XX:TieredStopAtLevel=1");
        };
    }

    static Path engine(VmEngine vm) {
        Path engine = Objects.requireNonNullElseGet(vm.folder(), () -> Home.resolve("lib/vm"));
        if (!Files.isDirectory(engine)) {
            throw new InputException(engine + ": no such folder, so no build of the VM");
        }
        return engine;
    }

    /** Folders of jars. */
    static List<Path> classPath(Path engine) {
        return List.of(Home.resolve("lib/fork"), engine);
    }

    static List<String> fork(VmEngine vm, Options options, List<String> flags, Path driver, List<Path> readable) {
        List<String> command = start(engine(vm));
        command.addAll(flags);
        long heap = options.memoryLimit() >> 20;
        command.addAll(List.of("-Xms" + heap + "m", "-Xmx" + heap + "m"));
        command.add("-Dablate.fork.driver=" + driver);
        command.add("-Dablate.fork.variant=" + vm.variant());
        if (options.confined()) {
            command.add("-Dablate.fork.readable="
                    + readable.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        }
        command.add("dev.ablate.fork.Fork");
        return command;
    }

    /** Runs a program with counters on, and writes them to a file. */
    static List<String> program(String variant, Path counters, List<String> program) {
        List<String> command = start(Home.resolve("lib/vm"));
        command.addAll(List.of("-Dablate.counters=true", "dev.ablate.fork.Program", variant, counters.toString()));
        command.addAll(program);
        return command;
    }

    /** A build's own options are part of what is measured. A build of an early commit has none. */
    private static List<String> start(Path engine) {
        Path own = engine.resolve("jvm.options");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:StackReservedPages=0",
                "-Dablate.stack=512",
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable",
                "-cp",
                classPath(engine).stream()
                        .map(folder -> folder.resolve("*").toString())
                        .collect(Collectors.joining(File.pathSeparator))));
        if (Files.exists(own)) {
            command.add("@" + own);
        }
        return command;
    }
}
