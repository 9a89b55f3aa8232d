package dev.ablate.cli.server;

import dev.ablate.cli.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A runner as a child of this process. */
final class LocalRunner {
    private static final String MAIN_CLASS = "dev.ablate.runner.RunnerApplication";

    /** A runner does little itself, and an optimizing compiler at work would disturb what it measures. */
    private static final List<String> JVM_OPTIONS = List.of("-XX:TieredStopAtLevel=1", "-Xmx1g", "-Xms32m");

    private LocalRunner() {}

    /** @param settings the runner's own variables. Of Ablate's and Spring's others, which hold secrets, it gets none. */
    static ServiceProcess start(Console console, Path work, Map<String, String> settings) throws IOException {
        Map<String, String> environment = new HashMap<>(console.environment());
        environment.keySet().removeIf(name -> name.matches("(ABLATE|SPRING)_.*") && !name.equals("ABLATE_LOCK"));
        environment.putAll(settings);
        environment.put("ABLATE_WORK", ".");
        return ServiceProcess.start(
                "runner",
                MAIN_CLASS,
                JVM_OPTIONS,
                environment,
                Files.createDirectories(work),
                ProcessBuilder.Redirect.INHERIT);
    }
}
