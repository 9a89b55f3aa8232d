package dev.ablate.fork;

import dev.ablate.vm.FileAccess;
import dev.ablate.vm.Interpreter;
import dev.ablate.vm.PythonException;
import dev.ablate.vm.PythonPath;
import dev.ablate.vm.variant.Switch;
import dev.ablate.vm.variant.Variant;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** One process of a VM target: {@code Fork SOCKET [TASK]}, with its settings in {@code ablate.fork.*} properties. */
public final class Fork {
    private static final int INTERFACE_VERSION = 1;

    private Fork() {}

    public static void main(String[] arguments) throws IOException {
        watchLifeline();
        Channel channel = new Channel(arguments[0]);
        if (Interpreter.interfaceVersion() != INTERFACE_VERSION) {
            String message = "that build's VM has interface version %d, and this harness needs %d";
            channel.reply("failed", List.of(message.formatted(Interpreter.interfaceVersion(), INTERFACE_VERSION)));
        } else if (arguments.length == 1) {
            describe(channel);
        } else {
            run(channel, Files.readString(Path.of(arguments[1])));
        }
        Runtime.getRuntime().halt(0);
    }

    /** Standard input ends when the harness is done with this process, or has died. */
    private static void watchLifeline() {
        Thread watcher = new Thread("lifeline") {
            @Override
            public void run() {
                try {
                    System.in.transferTo(OutputStream.nullOutputStream());
                } catch (IOException e) {
                    // Broken is as good as closed.
                }
                Runtime.getRuntime().halt(0);
            }
        };
        watcher.setDaemon(true);
        watcher.start();
    }

    private static void describe(Channel channel) {
        try {
            List<Object> facts = new ArrayList<>(List.of("", "", true, ""));
            for (Switch each : Variant.parse(setting("variant")).switches()) {
                facts.add(each.name());
            }
            channel.reply("described", facts);
        } catch (IllegalArgumentException e) {
            channel.reply("failed", List.of(String.valueOf(e.getMessage())));
        }
    }

    private static void run(Channel channel, String task) throws IOException {
        String readable = System.getProperty("ablate.fork.readable");
        Interpreter python = Interpreter.builder()
                .variant(setting("variant"))
                .in(InputStream.nullInputStream())
                .out(OutputStream.nullOutputStream())
                .err(System.err)
                .environment(readable == null ? System.getenv() : Map.of())
                .searchPath(readable == null ? PythonPath.after(List.of()) : List.of())
                .files(readable == null ? FileAccess.all() : readOnly(readable))
                .build();
        Server server = new Server(python, channel, Boolean.parseBoolean(setting("ownClock")));
        try {
            python.exec(Files.readString(Path.of(setting("driver"))), "<ablate>");
            python.define("host", (Supplier<Object>) server::serve);
            python.define("given", task);
            python.exec("listed = main(eval(given), host)", "<ablate>");
            channel.reply("listed", (List<?>) Objects.requireNonNull(python.eval("listed")));
        } catch (PythonException e) {
            server.report(e);
        }
    }

    private static FileAccess readOnly(String folders) {
        FileAccess access = FileAccess.none();
        for (String folder : folders.split(File.pathSeparator)) {
            access = folder.isEmpty() ? access : access.read(Path.of(folder));
        }
        return access;
    }

    private static String setting(String name) {
        return Objects.requireNonNull(System.getProperty("ablate.fork.".concat(name)), name);
    }
}
