package dev.ablate.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The real launcher, running a command in a process of its own. */
final class Launched implements AutoCloseable {
    /** Only a hang should ever reach it. */
    static final Duration PATIENCE = Duration.ofMinutes(8);

    static final Path CHECKOUT =
            Path.of(System.getProperty("ablate.home")).resolve("../..").normalize();

    private static final Pattern LINK = Pattern.compile("Sign in: (http://[^/]+)/sign-in/\\w+");

    private final Process process;
    private final Path output;

    Launched(Path folder, Map<String, String> environment, String... arguments) throws IOException {
        this(List.of(CHECKOUT.resolve("ablate").toString()), folder, environment, arguments);
    }

    /** @param program what stands before the arguments, in place of this checkout's launcher */
    Launched(List<String> program, Path folder, Map<String, String> environment, String... arguments)
            throws IOException {
        output = Files.createTempFile(folder, "launched", ".out");
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(program.stream(), Stream.of(arguments)).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().keySet().removeIf(name -> name.matches("(ABLATE|GITHUB|CI)_.*"));
        builder.environment()
                .putAll(Map.of(
                        "ABLATE_NO_BUILD",
                        "1",
                        "ABLATE_LOCK",
                        folder.resolve("measuring.lock").toString()));
        // The tests start the API a dozen times, and need not have its libraries verified each time.
        builder.environment()
                .put("ABLATE_API_JAVA_OPTIONS", "-XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote");
        builder.environment().putAll(environment);
        process = builder.start();
    }

    String output() throws IOException {
        return new String(Files.readAllBytes(output), UTF_8);
    }

    /** Waits for the sign-in link, and gives the server's address. */
    String awaitUrl() throws IOException {
        await().atMost(PATIENCE)
                .until(() -> !process.isAlive() || LINK.matcher(output()).find());
        Matcher link = LINK.matcher(output());
        assertThat(link.find()).as(output()).isTrue();
        return link.group(1);
    }

    int awaitExit() throws InterruptedException {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
        return process.exitValue();
    }

    /** Gives the output of a command that must end with status 0. */
    String awaitSuccess() throws IOException, InterruptedException {
        return awaitSuccess(PATIENCE);
    }

    String awaitSuccess(Duration patience) throws IOException, InterruptedException {
        try {
            boolean succeeded = process.waitFor(patience.toSeconds(), TimeUnit.SECONDS) && process.exitValue() == 0;
            assertThat(succeeded).as("%s", output()).isTrue();
            return output();
        } finally {
            close();
        }
    }

    static Launched shell(Path folder, Map<String, String> environment, String script, String... arguments)
            throws IOException {
        return new Launched(List.of("bash", "-eo", "pipefail", "-c", script, "bash"), folder, environment, arguments);
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    /** The child that runs the service of this name. */
    ProcessHandle service(String name) {
        return process.children()
                .filter(child -> child.info().commandLine().orElse("").contains("/lib/" + name + "/"))
                .findFirst()
                .orElseThrow();
    }

    List<ProcessHandle> family() {
        return Stream.concat(Stream.of(handle()), process.descendants()).toList();
    }

    /** A terminal sends it to every process of the group. */
    void pressCtrlC() throws IOException, InterruptedException {
        String pids = family().stream().map(each -> Long.toString(each.pid())).collect(Collectors.joining(" "));
        new ProcessBuilder("sh", "-c", "kill -INT " + pids).start().waitFor();
    }

    /** A process that has ended but has not been reaped has no command. */
    static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().completeOnTimeout(process, 90, TimeUnit.SECONDS).join();
        family().forEach(ProcessHandle::destroyForcibly);
    }
}
