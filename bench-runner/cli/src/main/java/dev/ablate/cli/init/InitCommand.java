package dev.ablate.cli.init;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.ablate.cli.CommandException;
import dev.ablate.cli.Console;
import dev.ablate.cli.ExitStatus;
import dev.ablate.cli.check.Trial;
import dev.ablate.commits.git.Repository;
import dev.ablate.commits.recipes.RepositorySettings;
import dev.ablate.harness.suites.PythonFiles;
import dev.ablate.harness.suites.Workloads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "init",
        description = "Find this project's benchmarks, write ablate.toml and a workflow, and try one round.",
        footer = "%nIt changes no file that exists. Run it again to try your edits of ablate.toml.")
public final class InitCommand implements Callable<Integer> {
    private static final String EXAMPLE = "benchmarks/suite.toml";
    private static final String WORKFLOW = ".github/workflows/ablate.yml";
    private static final Pattern RUNS_ABLATE = Pattern.compile("(?m)^[^#\\n]*(/ablate@|\\bablate check\\b)");

    private final Console console;

    @Option(
            names = "--action",
            paramLabel = "OWNER/REPO@REF",
            description = "Where the workflow takes Ablate's action from. Default: this release.")
    private @Nullable String action;

    @Option(names = "--only", paramLabel = "GLOB", description = "Try only workloads of this name. May be repeated.")
    private List<String> globs = new ArrayList<>();

    @Option(names = "--no-trial", description = "Write the files, and build and measure nothing.")
    private boolean noTrial;

    public InitCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (action != null && !action.matches("[\\w.-]+/[\\w./-]+@[\\w./-]+")) {
            throw CommandException.unusable("--action takes a repository and a tag, as in example/ablate@v0.1.0");
        }
        Repository repository = Repository.around(console.workingDirectory(), console.environment());
        Trial trial = noTrial ? null : Trial.ofWorkTree(repository, console);
        Path settings = repository.root().resolve(RepositorySettings.FILE);
        boolean isNew = !Files.exists(settings, NOFOLLOW_LINKS);
        if (isNew) {
            writeSettings(repository.root());
        } else {
            console.out().println("Kept " + RepositorySettings.FILE);
        }
        writeWorkflow(repository.root());
        Trial.Outcome outcome = trial == null ? new Trial.Outcome(ExitStatus.DONE, List.of()) : trial.run(globs, isNew);
        if (!outcome.tooLong().isEmpty()) {
            skip(outcome.tooLong(), settings);
        }
        int status = outcome.status();
        console.out()
                .println(
                        status == ExitStatus.DONE
                                ? "\nNext, change the code and run: ablate check --base "
                                        + repository.currentBranch().orElse("HEAD")
                                : "\nThe trial did not pass. If a module is missing, add it to 'install' in "
                                        + RepositorySettings.FILE + " and run ablate init again.");
        return status;
    }

    private void skip(List<String> workloads, Path settings) throws IOException {
        long seconds = Trial.LONGEST_CALL.toSeconds();
        Files.writeString(settings, Templates.withSkip(Files.readString(settings), workloads, seconds));
        console.out()
                .println("\nOne call of these takes over " + seconds
                        + " s, so a verdict would take minutes. They are under 'skip' in " + RepositorySettings.FILE
                        + ", where you can take them out:");
        workloads.forEach(workload -> console.out().println("  " + workload));
    }

    private void writeSettings(Path root) throws IOException {
        Project project = Project.at(root);
        Optional<Workloads.Found> found = Workloads.search(root);
        String suite = found.map(Workloads.Found::path).orElse(EXAMPLE);
        if (found.isPresent()) {
            console.out().println("Found " + found.get().description() + ": " + suite);
        } else {
            writeExample(root, project);
        }
        String recipe = project.recipe(root.resolve(suite))
                .map(Templates::recipe)
                .orElse("# Without a [recipe], each commit is built as asv's conf file says.\n");
        create(root, RepositorySettings.FILE, Templates.settings(suite) + recipe);
    }

    private void writeExample(Path root, Project project) throws IOException {
        String module = project.mainModule()
                .orElseThrow(() -> CommandException.unusable("found neither benchmarks nor a Python package in " + root
                        + ". Write a suite as docs/suites.md shows, and run ablate init again."));
        if (Files.exists(root.resolve(EXAMPLE), NOFOLLOW_LINKS)) {
            throw CommandException.unusable("found no benchmarks, and " + EXAMPLE
                    + " is in the way of an example. Give it a [[workload]], or rename it.");
        }
        console.out().println("Found no benchmarks, so here is an example for " + module);
        create(root, EXAMPLE, Templates.example(module));
    }

    private void writeWorkflow(Path root) throws IOException {
        Path file = root.resolve(WORKFLOW);
        Optional<Path> present = PythonFiles.entries(file.resolveSibling(""))
                .filter(each -> each.equals(file) || PythonFiles.has(each, RUNS_ABLATE))
                .findFirst();
        if (present.isPresent()) {
            console.out().println("Kept " + root.relativize(present.get()));
        } else if (Files.exists(root.resolve(".gitlab-ci.yml")) && !Files.exists(root.resolve(".github"))) {
            console.out().println("For GitLab, add the jobs of docs/examples/gitlab-ci.yml to .gitlab-ci.yml");
        } else {
            String used = action == null ? Templates.ownAction() : action;
            create(root, WORKFLOW, Templates.workflow(used));
            if (used.startsWith("OWNER/")) {
                console.out()
                        .println("  This Ablate is no release, so replace " + used
                                + " there with a repository and tag that have one.");
            }
        }
    }

    private void create(Path root, String name, String text) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.resolveSibling(""));
        Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
        console.out().println("Wrote " + name);
    }
}
