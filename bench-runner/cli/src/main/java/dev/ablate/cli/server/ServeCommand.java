package dev.ablate.cli.server;

import dev.ablate.cli.Console;
import dev.ablate.cli.ExitStatus;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Start the API and its dashboard alone, on the embedded database or on ABLATE_DATABASE_URL.")
public final class ServeCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    private ServerOptions server = new ServerOptions();

    @Option(names = "--starter", description = "Queue the starter suite if the server has no project yet.")
    private boolean starter;

    @Option(names = "--no-link", description = "Print no sign-in link, for a log that others read.")
    private boolean noLink;

    public ServeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (DataFolder data = server.openData(console)) {
            Map<String, String> settings = starter ? Map.of("ABLATE_STARTER", "true") : Map.of();
            LocalApi api = new LocalApi(
                    console, data, server.freeAddress(), settings, List.of(), ProcessBuilder.Redirect.INHERIT);
            CountDownLatch stop = new CountDownLatch(1);
            Runnable onSignal = () -> {
                stop.countDown();
                api.process().askToStop();
            };
            Signals.on("INT", onSignal);
            Signals.on("TERM", onSignal);
            if (!noLink && api.awaitReady(stop)) {
                api.announce(console);
            }
            int status = api.process().awaitExit();
            return stop.getCount() == 0 ? ExitStatus.DONE : status;
        }
    }
}
