package dev.ablate.cli.server;

import dev.ablate.cli.Console;
import dev.ablate.cli.ExitStatus;
import dev.ablate.protocol.projects.Renaming;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "rename",
        description = "Rename a workload on the server at ABLATE_URL, so that its history goes on under the new name.")
public final class RenameCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(index = "0", paramLabel = "OLD", description = "Its name, without parameters.")
    private String from = "";

    @Parameters(index = "1", paramLabel = "NEW", description = "The name that it has from now on.")
    private String to = "";

    @Option(names = "--project", paramLabel = "NAME", description = "Default: ABLATE_PROJECT.")
    private @Nullable String project;

    @Option(names = "--suite", paramLabel = "NAME", description = "Its suite, where several have that name.")
    private @Nullable String suite;

    @Option(names = "--to-suite", paramLabel = "NAME", description = "The suite that it has moved to.")
    private @Nullable String toSuite;

    public RenameCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws InterruptedException {
        Servers.of(console)
                .post(
                        Servers.projectPath(console, project) + "/workloads/rename",
                        new Renaming(suite, from, to, toSuite));
        console.out().println("Renamed " + from + " to " + to);
        return ExitStatus.DONE;
    }
}
