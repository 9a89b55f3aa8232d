package dev.ablate.cli.measuring;

import static java.util.Objects.requireNonNull;

import dev.ablate.cli.CommandException;
import dev.ablate.cli.Console;
import dev.ablate.commits.git.Overlay;
import dev.ablate.commits.git.Repository;
import dev.ablate.commits.recipes.RepositorySettings;
import dev.ablate.harness.engines.TargetSpec;
import dev.ablate.harness.suites.Workloads;
import dev.ablate.protocol.git.Recipe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A suite, and which of its workloads are wanted. */
final class SuiteOptions {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "SUITE",
            description =
                    "An asv or pytest suite, pyperformance, pyperf scripts, a TOML file, or starter. Default: this project's.")
    private @Nullable String suite;

    @Parameters(index = "1..*", paramLabel = "ARG", description = "Arguments for pytest or a pyperf script, after --.")
    private List<String> arguments = new ArrayList<>();

    @Mixin
    private SelectionOptions selection = new SelectionOptions();

    /** Given neither a suite nor a target, a project's code is built as its ablate.toml says, or it could not be imported. */
    Subject open(Console console, List<TargetSpec> targets) throws IOException, InterruptedException {
        RepositorySettings settings = settings(console);
        String named = settings.suite();
        Path folder = console.workingDirectory();
        if (named != null && targets.isEmpty() && Files.exists(folder.resolve(".git"))) {
            Recipe recipe = settings.recipeFor(named, folder);
            if (recipe.kind() == Recipe.Kind.LIBRARY || recipe.each().get(0).python() != null) {
                Repository repository = Repository.around(folder, console.environment());
                Overlay uncommitted = repository.uncommitted(LocalBuilds.usualCache(console));
                Subject built =
                        Subject.ofWorkTree(repository, uncommitted, recipe, projectsOwn(settings, console), console);
                return built.with(selected(built.workloads(), settings, console));
            }
        }
        return new Subject(load(console), targets, console.environment(), null);
    }

    Workloads load(Console console) {
        RepositorySettings settings = settings(console);
        String name = isNamed() ? requireNonNull(suite) : projectsOwn(settings, console);
        return selected(Workloads.load(name, console.workingDirectory()), settings, console);
    }

    /** After --, the first of a program's arguments stands where the suite would. */
    private boolean isNamed() {
        return suite != null && !suite.startsWith("-");
    }

    private RepositorySettings settings(Console console) {
        return isNamed() ? RepositorySettings.DEFAULT : RepositorySettings.in(console.workingDirectory());
    }

    private Workloads selected(Workloads all, RepositorySettings settings, Console console) {
        List<String> words = Stream.concat(Stream.ofNullable(isNamed() ? null : suite), arguments.stream())
                .toList();
        selection
                .stillSkipped(settings.skip())
                .forEach(glob -> console.err().println(RepositorySettings.skipping(glob)));
        return selection.applyTo(all.withArguments(words), settings.skip());
    }

    private static String projectsOwn(RepositorySettings settings, Console console) {
        String named = settings.suite();
        Workloads.Found found = named != null
                ? new Workloads.Found(named, "the suite of " + RepositorySettings.FILE)
                : Workloads.search(console.workingDirectory())
                        .orElseThrow(() -> CommandException.unusable(
                                "found no benchmarks in this folder: name a SUITE, or try the built-in one, starter"));
        console.err().println("Found " + found.description() + ": " + found.path());
        return found.path();
    }
}
