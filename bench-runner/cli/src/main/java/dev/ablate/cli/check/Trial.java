package dev.ablate.cli.check;

import static java.util.Objects.requireNonNull;

import dev.ablate.cli.CommandException;
import dev.ablate.cli.Console;
import dev.ablate.cli.measuring.LocalBuilds;
import dev.ablate.cli.measuring.Measuring;
import dev.ablate.cli.measuring.Presenter;
import dev.ablate.cli.measuring.Subject;
import dev.ablate.cli.results.ReportOutput;
import dev.ablate.commits.git.Overlay;
import dev.ablate.commits.git.Repository;
import dev.ablate.commits.recipes.RepositorySettings;
import dev.ablate.harness.Harness;
import dev.ablate.harness.process.WorkerException;
import dev.ablate.harness.suites.Selection;
import dev.ablate.results.input.InputException;
import dev.ablate.results.model.Results;
import dev.ablate.results.model.Run;
import dev.ablate.results.model.WorkloadResult;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** One round on the work tree, built as a check builds it, to show that a repository's settings work. */
public record Trial(Repository repository, Overlay uncommitted, Console console) {
    /** A verdict takes some thirty calls, so one that is longer than this would use much of a check's budget up. */
    public static final Duration LONGEST_CALL = Duration.ofSeconds(5);

    /** @param tooLong the titles of the workloads with a call over {@link #LONGEST_CALL} */
    public record Outcome(int status, List<String> tooLong) {}

    /** Files that are written after this call are no part of the build, so the first check can use it as its base. */
    public static Trial ofWorkTree(Repository repository, Console console) throws IOException, InterruptedException {
        try {
            repository.resolve("HEAD");
        } catch (InputException e) {
            throw CommandException.unusable("this repository has no commit to build: make one, or give --no-trial");
        }
        return new Trial(repository, repository.uncommitted(LocalBuilds.usualCache(console)), console);
    }

    /**
     * Prints the figures of the recipe's first Python.
     *
     * @param setsAsideLongCalls whether a workload with a call over {@link #LONGEST_CALL} is given up, as no failure
     */
    public Outcome run(List<String> globs, boolean setsAsideLongCalls) throws IOException, InterruptedException {
        RepositorySettings settings = RepositorySettings.in(repository.root());
        String suite = settings.suite();
        if (suite == null) {
            throw CommandException.unusable("there is nothing to try: add a 'suite' to " + RepositorySettings.FILE);
        }
        try (Subject subject = Subject.ofWorkTree(
                repository, uncommitted, settings.recipeFor(suite, repository.root()), suite, console)) {
            console.err().println("Trying one round");
            List<String> tooLong = new ArrayList<>();
            int status = new Measuring()
                    .run(
                            console,
                            (options, listener) -> withoutLongCalls(
                                    Harness.measure(
                                            subject.workloads()
                                                    .only(globs)
                                                    .skipping(Selection.stillSkipped(settings.skip(), globs)),
                                            subject.targets(),
                                            options.rounds(1)
                                                    .callLimit(setsAsideLongCalls ? LONGEST_CALL : null)
                                                    .environment(subject.environment())
                                                    .build(),
                                            listener),
                                    tooLong),
                            results -> Presenter.print(results, List.of(), new ReportOutput(), console));
            return new Outcome(status, tooLong);
        }
    }

    private static Results withoutLongCalls(Results results, List<String> tooLong) {
        List<Run> runs = new ArrayList<>();
        for (Run run : results.runs()) {
            Map<Boolean, List<WorkloadResult>> byLength = run.workloads().stream()
                    .collect(Collectors.partitioningBy(each ->
                            each.failure() != null && WorkerException.isOverTime(each.failure(), LONGEST_CALL)));
            requireNonNull(byLength.get(true))
                    .forEach(each -> tooLong.add(each.workload().title()));
            runs.add(run.withWorkloads(requireNonNull(byLength.get(false))));
        }
        return new Results(runs);
    }
}
