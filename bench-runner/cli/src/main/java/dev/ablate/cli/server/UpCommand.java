package dev.ablate.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ablate.cli.CommandException;
import dev.ablate.cli.Console;
import dev.ablate.cli.ExitStatus;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "up",
        description = "Start the database, the API with its dashboard, and runners, and print a sign-in link.")
public final class UpCommand implements Callable<Integer> {
    /** The API shares the machine with measurements, where a quick start and a quiet compiler matter more than peak speed. */
    private static final List<String> API_JVM_OPTIONS = List.of("-XX:TieredStopAtLevel=1", "-Xms256m");

    private static final int MOST_RUNNERS = 64;

    /** What a service exits with when another start would end the same way. */
    private static final int HOPELESS = ExitStatus.UNUSABLE;

    private final Console console;
    private final CountDownLatch stop = new CountDownLatch(1);

    @Mixin
    private ServerOptions server = new ServerOptions();

    @Option(names = "--runners", paramLabel = "N", description = "How many runners to start. Default: 1.")
    private int runnerCount = 1;

    @Option(names = "--no-starter", description = "Do not queue the starter suite at the first start.")
    private boolean noStarter;

    public UpCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (runnerCount < 0 || runnerCount > MOST_RUNNERS) {
            throw CommandException.unusable("--runners must be from 0 to " + MOST_RUNNERS);
        }
        try (DataFolder data = server.openData(console)) {
            InetSocketAddress address = server.freeAddress();
            Signals.on("INT", stop::countDown);
            Signals.on("TERM", stop::countDown);
            console.err().println("Starting Ablate, with its data in " + data.path());
            run(data, address);
        }
        return ExitStatus.DONE;
    }

    private void run(DataFolder data, InetSocketAddress address) throws IOException, InterruptedException {
        String given = console.environment().getOrDefault("ABLATE_RUNNER_TOKEN", "");
        String runnerToken = given.isBlank() ? DataFolder.newToken() : given;
        Path log = data.path().resolve("api.log");
        LocalApi api = new LocalApi(
                console,
                data,
                address,
                Map.of("ABLATE_RUNNER_TOKEN", runnerToken, "ABLATE_STARTER", Boolean.toString(!noStarter)),
                API_JVM_OPTIONS,
                ProcessBuilder.Redirect.appendTo(log.toFile()));
        List<ServiceProcess> runners = new ArrayList<>();
        try {
            // They start beside the API and wait for it.
            for (int i = 1; i <= runnerCount; i++) {
                String name = "local-" + i;
                Map<String, String> settings =
                        Map.of("ABLATE_URL", api.url().toString(), "ABLATE_TOKEN", runnerToken, "ABLATE_NAME", name);
                runners.add(LocalRunner.start(
                        console, data.path().resolve("runners").resolve(name), settings));
            }
            if (api.awaitReady(stop)) {
                api.announce(console);
                supervise(api.process(), runners);
            }
            if (stop.getCount() > 0) {
                throw CommandException.unusable("the API stopped: " + lastLineOf(log) + " (see " + log + ")");
            }
            console.err().println("Stopping");
        } finally {
            // Runners first, so that they can give their jobs back.
            runners.forEach(ServiceProcess::askToStop);
            for (ServiceProcess runner : runners) {
                runner.stop();
            }
            api.process().stop();
        }
    }

    /** Starts again what has died. Returns when a stop is asked for, or the API cannot be brought back. */
    private void supervise(ServiceProcess api, List<ServiceProcess> runners) throws IOException, InterruptedException {
        while (!stop.await(1, TimeUnit.SECONDS)) {
            if (!api.isAlive() && !revive(api, "The API")) {
                return;
            }
            for (ServiceProcess runner : List.copyOf(runners)) {
                if (!runner.isAlive() && !revive(runner, "A runner")) {
                    runners.remove(runner);
                }
            }
        }
    }

    private boolean revive(ServiceProcess service, String name) throws IOException, InterruptedException {
        int status = service.awaitExit();
        if (status == HOPELESS) {
            return false;
        }
        // A signal to the whole process group reaches the services a moment before it reaches this process.
        if (!stop.await(1, TimeUnit.SECONDS)) {
            console.err().println(name + " ended with status " + status + "; starting it again");
            service.restart();
        }
        return true;
    }

    private static String lastLineOf(Path log) throws IOException {
        return new String(Files.readAllBytes(log), UTF_8)
                .lines()
                .filter(line -> !line.isBlank())
                .reduce("it gave no reason", (earlier, later) -> later);
    }
}
