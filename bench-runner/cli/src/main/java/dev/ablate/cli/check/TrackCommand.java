package dev.ablate.cli.check;

import static java.util.Objects.requireNonNullElse;

import dev.ablate.cli.CommandException;
import dev.ablate.cli.Console;
import dev.ablate.cli.ExitStatus;
import dev.ablate.cli.measuring.LocalBuilds;
import dev.ablate.cli.measuring.Quantities;
import dev.ablate.cli.server.Servers;
import dev.ablate.commits.git.Repository;
import dev.ablate.commits.recipes.RepositorySettings;
import dev.ablate.protocol.client.ServerClient;
import dev.ablate.protocol.git.GitTask;
import dev.ablate.protocol.git.Source;
import dev.ablate.protocol.projects.NewProject;
import dev.ablate.protocol.projects.ProjectSettings;
import dev.ablate.protocol.projects.ScheduleSettings;
import java.io.IOException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

@Command(
        name = "track",
        description =
                "Register the repository here with the server at ABLATE_URL, backfill it, and measure it every night.",
        footer =
                "%nSuite and recipe come from ablate.toml. It needs an admin's token in ABLATE_TOKEN, and can be repeated to change the settings.")
public final class TrackCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--project", paramLabel = "NAME", description = "Default: the name of the repository's folder.")
    private @Nullable String project;

    @Option(names = "--repository", paramLabel = "URL", description = "What runners fetch. Default: this clone's path.")
    private @Nullable String address;

    @Option(names = "--main", paramLabel = "BRANCH", description = "The main branch. Default: the one checked out.")
    private @Nullable String main;

    @Option(
            names = "--suite",
            paramLabel = "SUITE",
            description = "Built in, or a path from the root. Default: ablate.toml's.")
    private @Nullable String suite;

    @Option(names = "--branches", paramLabel = "GLOB", description = "Measure these branches too. May be repeated.")
    private List<String> branches = new ArrayList<>();

    @Option(names = "--backfill", paramLabel = "N", description = "Measure the last N commits now (default: 5).")
    private int backfill = 5;

    @Option(names = "--every", paramLabel = "N", description = "Backfill one commit in N.")
    private int every = 1;

    @Option(names = "--cron", paramLabel = "PATTERN", description = "Five fields (default: '0 2 * * *').")
    private String cron = "0 2 * * *";

    @Option(names = "--zone", paramLabel = "ZONE", description = "The pattern's time zone. Default: this machine's.")
    private String zone = ZoneId.systemDefault().getId();

    @Option(names = "--each-commit", description = "Measure each new commit, not only the tips.")
    private boolean eachCommit;

    @Option(names = "--noise-floor", description = "Also measure two builds of the tip against each other.")
    private boolean noiseFloor;

    @Option(
            names = "--budget",
            paramLabel = "TIME",
            converter = Quantities.Time.class,
            description = "For measuring one commit. Default: a minute for each workload.")
    private @Nullable Duration budget;

    public TrackCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Repository repository = Repository.around(console.workingDirectory(), console.environment());
        String branch = main != null
                ? main
                : repository
                        .currentBranch()
                        .orElseThrow(() -> CommandException.unusable("no branch is checked out, so give --main"));
        RepositorySettings settings = Request.settingsOf(repository, repository.resolve(branch));
        String chosenSuite = suite != null
                ? suite
                : settings.suite() != null ? settings.suite() : Request.found(repository, console);
        if (chosenSuite == null) {
            throw CommandException.unusable("name a suite, with --suite or as 'suite' in " + RepositorySettings.FILE);
        }
        Map<String, Object> firing = backfill == 0
                ? Map.of()
                : Map.of("backfill", new GitTask.Backfill(backfill, null, null, every).checked());
        String name = requireNonNullElse(
                project, String.valueOf(repository.root().getFileName()).replaceAll("[^A-Za-z0-9._-]+", "-"));
        String path = "/projects/" + ServerClient.encode(name);
        Source source = new Source(
                requireNonNullElse(address, repository.root().toString()),
                chosenSuite,
                LocalBuilds.anchored(settings.recipeFor(chosenSuite, repository.root()), repository.root()));

        ServerClient server = Servers.of(console);
        if (!hasProject(server, name)) {
            server.call("POST", "/projects", new NewProject(name, null));
        }
        server.call("PUT", path + "/source", source);
        server.call("PATCH", path, ProjectSettings.ofMainBranch(branch));
        JsonNode schedule = server.call("PUT", path + "/schedules/nightly", schedule(branch));
        server.call("POST", path + "/schedules/nightly/fire", firing);

        console.out().println("Project " + name + " follows " + branch + " of " + source.repository() + ".");
        console.out()
                .println("Runners are measuring its " + (backfill < 2 ? "tip" : "last " + backfill + " commits")
                        + "; the schedule next fires at "
                        + schedule.path("nextAt").asString() + ".");
        console.out().println("Jobs:     " + server.url() + path + "/jobs");
        console.out().println("Timeline: " + server.url() + path + "/timeline");
        return ExitStatus.DONE;
    }

    private ScheduleSettings schedule(String branch) {
        List<String> followed =
                Stream.concat(Stream.of(branch), branches.stream()).toList();
        Integer seconds = budget == null ? null : Math.toIntExact(Math.max(1, budget.toSeconds()));
        return new ScheduleSettings(cron, zone, followed, eachCommit, null, noiseFloor, seconds, null, null);
    }

    private static boolean hasProject(ServerClient server, String name) throws InterruptedException {
        for (int page = 0; ; page++) {
            JsonNode items = server.get("/projects?page=" + page).path("items");
            if (items.isEmpty()
                    || items.valueStream()
                            .anyMatch(each -> each.path("name").asString().equals(name))) {
                return !items.isEmpty();
            }
        }
    }
}
