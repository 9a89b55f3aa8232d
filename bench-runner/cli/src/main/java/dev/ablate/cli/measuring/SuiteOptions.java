package dev.ablate.cli.measuring;

import dev.ablate.cli.CommandException;
import dev.ablate.cli.Console;
import dev.ablate.commits.recipes.RepositorySettings;
import dev.ablate.harness.suites.Workloads;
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

    Workloads load(Console console) {
        // After --, the first of a program's arguments stands where the suite would.
        boolean isArgument = suite != null && suite.startsWith("-");
        List<String> all = Stream.concat(Stream.ofNullable(isArgument ? suite : null), arguments.stream())
                .toList();
        String given = isArgument ? null : suite;
        RepositorySettings settings =
                given == null ? RepositorySettings.in(console.workingDirectory()) : RepositorySettings.DEFAULT;
        Workloads loaded =
                Workloads.load(given == null ? projectsOwn(settings, console) : given, console.workingDirectory());
        selection
                .stillSkipped(settings.skip())
                .forEach(glob -> console.err().println(RepositorySettings.skipping(glob)));
        return selection.applyTo(loaded.withArguments(all), settings.skip());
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
