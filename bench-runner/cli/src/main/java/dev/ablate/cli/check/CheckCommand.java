package dev.ablate.cli.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ablate.cli.CommandException;
import dev.ablate.cli.Console;
import dev.ablate.cli.measuring.CtrlC;
import dev.ablate.cli.measuring.LocalBuilds;
import dev.ablate.cli.measuring.Measuring;
import dev.ablate.cli.measuring.Quantities;
import dev.ablate.cli.measuring.SelectionOptions;
import dev.ablate.cli.profiles.ProfileFiles;
import dev.ablate.cli.results.ReportOutput;
import dev.ablate.commits.builds.Builds;
import dev.ablate.commits.builds.Environments;
import dev.ablate.commits.builds.Pairing;
import dev.ablate.commits.recipes.RepositorySettings;
import dev.ablate.harness.CancelledException;
import dev.ablate.harness.Harness;
import dev.ablate.harness.Listener;
import dev.ablate.harness.Options;
import dev.ablate.harness.engines.TargetSpec;
import dev.ablate.harness.suites.Workloads;
import dev.ablate.protocol.git.GitTask;
import dev.ablate.protocol.git.Recipe;
import dev.ablate.protocol.jobs.Task;
import dev.ablate.results.gate.Check;
import dev.ablate.results.gate.CheckPage;
import dev.ablate.results.gate.Checks;
import dev.ablate.results.gate.DecisionView;
import dev.ablate.results.gate.Gate;
import dev.ablate.results.gate.Remarks;
import dev.ablate.results.gate.SuiteEdits;
import dev.ablate.results.model.Results;
import dev.ablate.results.model.Run;
import dev.ablate.results.profiles.OwnTimes;
import dev.ablate.results.report.Block;
import dev.ablate.results.report.Csv;
import dev.ablate.results.report.JsonViews;
import dev.ablate.results.report.Markdown;
import dev.ablate.results.report.Report;
import dev.ablate.results.report.Reports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description =
                "Fail if a branch is slower than its merge base. The repository's ablate.toml says how to build it.",
        footer = {
            "%nExamples:",
            "  ablate check --base main",
            "  ablate check --base HEAD~1 --budget 2m",
            "%nExit status: 0 passed, or undecided with every estimate below the threshold; 1 failed, or undecided otherwise; 2 nothing was compared."
        })
public final class CheckCommand implements Callable<Integer> {
    private static final Duration DEFAULT_BUDGET = Duration.ofMinutes(10);

    private static final Set<String> LOCAL_OPTIONS = Set.of(
            "--python",
            "--variant",
            "--skip",
            "--tag",
            "-k",
            "-m",
            "--install-requirements",
            "--cache",
            "--cache-size",
            "--rounds",
            "--repeat",
            "--time-limit",
            "--memory-limit",
            "--all-cpus",
            "--machine",
            "--output",
            "--profile",
            "--flame-graph",
            "--speedscope",
            "--warmup");

    private final Console console;

    @Option(
            names = "--base",
            paramLabel = "REF",
            required = true,
            description = "The branch that yours is to be merged into, or an earlier commit.")
    private String base = "";

    @Option(
            names = "--head",
            paramLabel = "REF",
            description = "The commit to check. Default: the work tree, with its uncommitted changes.")
    private @Nullable String head;

    @Parameters(
            arity = "0..1",
            paramLabel = "SUITE",
            description = "Default: the suite in ablate.toml, or else the one that is found.")
    private @Nullable String suite;

    @Option(names = "--python", paramLabel = "EXE", description = "Run both sides on this Python.")
    private @Nullable String python;

    @Option(names = "--variant", paramLabel = "V", description = "Run both sides on the VM in this variant.")
    private @Nullable String variant;

    @Mixin
    private SelectionOptions selection = new SelectionOptions();

    @Mixin
    private ThresholdOptions thresholds = new ThresholdOptions();

    @Option(names = "--strict", description = "Exit with 1 whenever the answer is Undecided.")
    private boolean strict;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write JUnit XML to this file.")
    private @Nullable Path junit;

    @Option(names = "--summary", paramLabel = "FILE", description = "Write Markdown to this file.")
    private @Nullable Path summary;

    @Option(
            names = "--cache",
            paramLabel = "DIR",
            description = "Where builds are kept. Default: ~/.cache/ablate/builds.")
    private @Nullable Path cache;

    @Option(
            names = "--cache-size",
            paramLabel = "SIZE",
            converter = Quantities.Bytes.class,
            description = "Past this, the least recently used builds are deleted (default: 10G).")
    private long cacheBytes = Builds.DEFAULT_CACHE_BYTES;

    @Option(
            names = "--project",
            paramLabel = "NAME",
            description = "Have the server at ABLATE_URL measure, by this project's recipe, and wait for it.")
    private @Nullable String project;

    @Option(
            names = "--runner-label",
            paramLabel = "LABEL",
            description = "With --project: only a runner with this label.")
    private List<String> labels = new ArrayList<>();

    @Option(names = "--profile", description = "Profile every workload, and not only the slower ones.")
    private boolean profile;

    @Mixin
    private ProfileFiles profileFiles = new ProfileFiles();

    @Spec
    private @Nullable CommandSpec command;

    @Mixin
    private Measuring measuring = new Measuring();

    @Mixin
    private ReportOutput output = new ReportOutput();

    /** Stays null if the measurement is interrupted: half a suite passes no gate. */
    private @Nullable Results complete;

    public CheckCommand(Console console) {
        this.console = console;
    }

    @Override
    @SuppressWarnings("try")
    public Integer call() throws IOException, InterruptedException {
        Path junitFile = junit == null ? null : Measuring.writable(console.resolve(junit));
        Path summaryFile = summary == null ? null : Measuring.writable(console.resolve(summary));
        profileFiles.requireWritable(console);
        Request request = Request.of(
                console,
                base,
                project == null ? head : requireNonNullElse(head, "HEAD"),
                suite,
                thresholds,
                cacheFolder());
        Check check;
        try (CtrlC unused = new CtrlC()) {
            check = project == null ? measure(request) : submit(request, project);
        } catch (InterruptedException e) {
            throw CommandException.unusable("the check was interrupted, so it has no answer");
        }
        ParseResult call = requireNonNull(command).commandLine().getParseResult();
        List<Block> page = CheckPage.of(check, workload -> Optional.of(RepeatCommand.of(request, call, workload)));
        output.print(
                console,
                () -> JsonViews.of(check.report())
                        .setAll(Map.of(
                                "check",
                                JsonViews.tree(DecisionView.of(check)),
                                "profiles",
                                JsonViews.trees(check.profiles()))),
                () -> Csv.of(check.report()),
                () -> page);
        if (junitFile != null) {
            Files.writeString(junitFile, JunitXml.of(check.decision()));
        }
        if (summaryFile != null) {
            Files.writeString(summaryFile, Markdown.of(page));
        }
        if (complete != null) {
            profileFiles.write(complete, console);
        }
        return check.decision().exitStatus();
    }

    private Check submit(Request request, String name) throws IOException, InterruptedException {
        for (OptionSpec option :
                requireNonNull(command).commandLine().getParseResult().matchedOptions()) {
            if (LOCAL_OPTIONS.contains(option.longestName())) {
                throw CommandException.unusable(
                        option.longestName() + " is for a check on this machine, not with --project");
            }
        }
        List<String> globs = selection.globs();
        if (globs.size() > 1 || (suite != null && !request.suiteIsCommitted())) {
            throw CommandException.unusable("the server takes one --only, and a suite that is built in or committed");
        }
        if (head == null && request.repository().hasUncommittedChanges()) {
            throw CommandException.unusable(
                    "the server measures only commits. Commit and push your changes, or give --head HEAD to leave them out.");
        }
        Options given = measuring.options(console).build();
        String branch = head == null || head.equals("HEAD")
                ? request.repository().currentBranch().orElse(null)
                : head.replaceFirst("^origin/", "");
        GitTask git = GitTask.check(request.head(), request.mergeBase(), branch, request.thresholds());
        ServerCheck server = new ServerCheck(console, name);
        Map<String, Check> checks = new LinkedHashMap<>();
        for (String each : server.pythons()) {
            Task task = new Task(
                    suite == null ? null : request.requiredSuite(),
                    null,
                    null,
                    null,
                    globs.isEmpty() ? null : globs.get(0),
                    Math.toIntExact(Math.max(
                            1,
                            requireNonNullElse(given.budget(), DEFAULT_BUDGET).toSeconds())),
                    given.margin(),
                    git.on(each.isEmpty() ? null : each));
            checks.put(each, server.run(request, task, labels, strict));
        }
        return Checks.combined(checks);
    }

    private Check measure(Request request) throws IOException, InterruptedException {
        List<Recipe> recipes = recipe(request).each();
        Map<String, Check> checks = new LinkedHashMap<>();
        measuring.run(
                console,
                (unused, listener) -> {
                    List<Run> runs = new ArrayList<>();
                    for (Recipe recipe : recipes) {
                        String side = recipes.size() == 1 ? "" : " " + recipe.python();
                        try {
                            checks.put(side.strip(), measure(request, recipe, side, listener, runs));
                        } catch (InterruptedException e) {
                            throw CancelledException.of(e);
                        }
                    }
                    complete = new Results(runs);
                    return complete;
                },
                unused -> {});
        if (complete == null) {
            throw new InterruptedException();
        }
        return Checks.combined(checks);
    }

    /**
     * @param side what follows each label, to tell one Python's runs from another's
     * @param runs gets what was measured
     */
    private Check measure(Request request, Recipe recipe, String side, Listener listener, List<Run> runs)
            throws IOException, InterruptedException {
        Options given = measuring.options(console).build();
        Options options = measuring
                .options(console)
                .budget(requireNonNullElse(given.budget(), DEFAULT_BUDGET))
                .gate(request.thresholds())
                .profile(profile)
                .environment(Environments.forMeasuring(console.environment(), recipe))
                .build();
        String name = request.requiredSuite();
        Workloads outside = request.suiteIsCommitted() ? null : Workloads.load(name, console.workingDirectory());
        try (Builds builds = new Builds(
                request.repository(),
                recipe,
                cacheFolder(),
                cacheBytes,
                console.environment(),
                new LocalBuilds.Announcer(console))) {
            Pairing pairing = builds.pair(
                    request.mergeBase(), request.head(), request.uncommitted(), outside == null ? name : null);
            Workloads workloads = selection.applyTo(
                    outside == null ? Pairing.suiteOf(pairing.head(), name) : outside, request.skip());
            List<TargetSpec> targets = pairing.targets(Gate.BASE + side, "head" + side);
            Results results = request.placed(Harness.measure(workloads, targets, options, listener));
            runs.addAll(results.runs());
            Report report = Reports.within(results);
            SuiteEdits edits = outside == null ? pairing.edits(name, workloads, results, options) : SuiteEdits.NONE;
            return new Check(
                    report,
                    Gate.decide(report, edits, request.thresholds(), strict),
                    request.remarks(new Remarks(
                            pairing.warnings(),
                            selection.stillSkipped(request.skip()).stream()
                                    .map(RepositorySettings::skipping)
                                    .toList(),
                            Remarks.budgetToSettle(results))),
                    OwnTimes.within(results));
        }
    }

    private Recipe recipe(Request request) {
        Recipe recipe = request.settings()
                .recipeFor(request.requiredSuite(), request.repository().root());
        if (python != null || variant != null) {
            recipe = recipe.on(LocalBuilds.absolute(python, console.workingDirectory()), variant);
        }
        return LocalBuilds.anchored(recipe, request.repository().root());
    }

    private Path cacheFolder() {
        return cache == null ? LocalBuilds.usualCache(console) : console.resolve(cache);
    }
}
