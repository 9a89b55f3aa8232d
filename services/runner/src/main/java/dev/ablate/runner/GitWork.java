package dev.ablate.runner;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ablate.commits.bisection.Bisection;
import dev.ablate.commits.builds.BrokenBuildException;
import dev.ablate.commits.builds.Build;
import dev.ablate.commits.builds.Builds;
import dev.ablate.commits.builds.Environments;
import dev.ablate.commits.builds.Pairing;
import dev.ablate.commits.git.Overlay;
import dev.ablate.commits.git.Repository;
import dev.ablate.commits.git.Rules;
import dev.ablate.commits.recipes.RepositorySettings;
import dev.ablate.harness.Harness;
import dev.ablate.harness.Listener;
import dev.ablate.harness.Options;
import dev.ablate.harness.suites.Workloads;
import dev.ablate.protocol.git.Findings;
import dev.ablate.protocol.git.GitTask;
import dev.ablate.protocol.git.Part;
import dev.ablate.protocol.git.Source;
import dev.ablate.protocol.jobs.Lease;
import dev.ablate.results.gate.Gate;
import dev.ablate.results.gate.Remarks;
import dev.ablate.results.gate.SuiteEdits;
import dev.ablate.results.input.InputException;
import dev.ablate.results.model.Plan;
import dev.ablate.results.model.Results;
import dev.ablate.results.model.Revision;
import dev.ablate.results.model.Run;
import dev.ablate.results.report.Phrases;
import dev.ablate.results.report.Reports;
import dev.ablate.results.stats.Comparison;
import dev.ablate.results.stats.Interval;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The work of a job from git: fetch, build, and measure two builds in turns. */
final class GitWork {
    /** How far back to look for a reference, if the main branch's tip does not build. */
    private static final int REFERENCE_TRIES = 5;

    private record Side(Build build, String label, Part part, String branch) {}

    private final Lease lease;
    private final GitTask git;
    private final Source source;
    private final RunnerSettings settings;
    private final Outbox outbox;
    private final Status status;
    private final Sharing sharing;
    private final Instant startedAt = Instant.now();
    private final Options.Builder options;
    private final Function<UnaryOperator<Run>, Listener> reporters;
    private final String suite;

    /** What the task's base and the main branch stand for, on every runner that shares the job. */
    private String namedBase = "";

    private String mainTip = "";

    /** @param reporters makes a listener that uploads results, given how to place each run */
    GitWork(
            Lease lease,
            GitTask git,
            RunnerSettings settings,
            Outbox outbox,
            Status status,
            Sharing sharing,
            Options.Builder options,
            Function<UnaryOperator<Run>, Listener> reporters) {
        if (lease.source() == null) {
            throw new InputException("The project has no repository.");
        }
        this.lease = lease;
        this.git = git;
        this.source = lease.source();
        this.settings = settings;
        this.outbox = outbox;
        this.status = status;
        this.sharing = sharing;
        this.options = options.environment(Environments.forMeasuring(System.getenv(), source.recipe()))
                .gate(git.thresholds());
        this.reporters = reporters;
        this.suite = requireNonNullElse(lease.task().suite(), source.suite());
    }

    void run() throws IOException, InterruptedException {
        status.progress(0, 0, "Fetching");
        Remote remote = new Remote(lease, source, settings.work(), outbox);
        String head = pinCommits(remote);
        try (Builds builds = new Builds(
                remote.repository(),
                source.recipe().forPython(git.python()),
                settings.work().resolve("builds"),
                requireNonNullElse(settings.cacheBytes(), Builds.DEFAULT_CACHE_BYTES),
                System.getenv(),
                new Watcher())) {
            Findings findings = switch (git.purposeOrDefault()) {
                case COMPARE -> compare(remote, builds, head);
                case TRACK -> track(remote, builds, head);
                case TWINS -> twins(remote, builds, head);
                case SURVEY -> survey(remote, builds);
                case BISECT -> bisect(remote, builds, head);
            };
            findings.remarks().warnings().forEach(status::announce);
            findings.notes().forEach(status::announce);
            outbox.addFindings(lease.lease(), findings);
        }
    }

    /** Returns the head. A survey and a bisection are never shared, and look their bases up themselves. */
    private String pinCommits(Remote remote) throws IOException, InterruptedException {
        List<String> commits = sharing.pin(lease.share() == null ? lookUpCommits(remote) : List.of());
        mainTip = commits.get(1);
        namedBase = commits.get(2);
        return commits.get(0);
    }

    private List<String> lookUpCommits(Remote remote) throws IOException, InterruptedException {
        String tip = remote.mainLine().get(0);
        boolean usesBase =
                git.purposeOrDefault() == GitTask.Purpose.COMPARE || git.purposeOrDefault() == GitTask.Purpose.TRACK;
        return List.of(
                remote.resolve(git.head()), tip, usesBase && git.base() != null ? remote.resolve(git.base()) : tip);
    }

    private Findings compare(Remote remote, Builds builds, String head) throws IOException, InterruptedException {
        Repository repository = remote.repository();
        String base = repository.mergeBase(namedBase, head);
        List<String> notes = new ArrayList<>();
        if (base.equals(head)) {
            List<String> line = repository.firstParents(head, 2);
            if (git.base() != null || line.size() < 2) {
                throw new InputException("Nothing to compare: " + git.head() + " has no commit that the base lacks.");
            }
            base = line.get(1);
            notes.add(lease.mainBranch() + " already has the head, so the base is its first parent.");
        }
        Part part = repository.commonAncestor(mainTip, head).equals(Optional.of(base)) ? Part.MERGE_BASE : Part.BASE;
        Pairing pairing = builds.pair(base, head, Overlay.NONE, suite);
        Side after = headSide(remote, pairing.head(), Part.HEAD);
        Side before =
                new Side(pairing.base(), Gate.BASE, part, remote.branchOf(base, requireNonNullElse(git.base(), "")));
        Build withSuite = withSuite(builds, after.build());
        List<String> skip = skippedBy(repository, base, head);
        skip.forEach(glob -> notes.add(RepositorySettings.skipping(glob)));
        Workloads workloads = workloads(withSuite).skipping(skip);
        Results results = measure(before, after, workloads);
        SuiteEdits edits = null;
        if (withSuite.equals(after.build())) {
            edits = pairing.edits(suite, workloads, results, options.build());
        } else {
            notes.add("The head has no suite " + suite + ", so that of " + Repository.abbreviate(withSuite.commit())
                    + " was measured.");
        }
        return new Findings(notes, edits, null, null, pairing.warnings(), Remarks.budgetToSettle(results));
    }

    private Findings track(Remote remote, Builds builds, String head) throws IOException, InterruptedException {
        Side tracked = headSide(remote, builds.of(head), Part.TRACKED);
        String pinned = namedBase;
        Build reference = Pairing.hasSuite(tracked.build(), suite)
                ? builds.withSuiteOf(tracked.build(), suite, pinned)
                : builds.of(pinned);
        Workloads workloads = workloads(withSuite(builds, tracked.build(), reference))
                .skipping(skippedBy(remote.repository(), mainTip, head));
        measure(
                new Side(reference, "reference", Part.REFERENCE, remote.branchOf(reference.commit(), "")),
                tracked,
                workloads);
        return new Findings(new Pairing(reference, tracked.build()).warnings(), null, null, null);
    }

    private Findings twins(Remote remote, Builds builds, String head) throws IOException, InterruptedException {
        Side first = headSide(remote, builds.of(head), Part.TWIN);
        Side second = new Side(builds.twinOf(head), "twin", Part.TWIN, first.branch());
        Results results = measure(
                second,
                first,
                workloads(withSuite(builds, first.build())).skipping(skippedBy(remote.repository(), mainTip, head)));
        List<String> notes = new ArrayList<>(new Pairing(second.build(), first.build()).warnings());
        long unmeasured = Reports.within(results).rows().stream()
                .filter(row -> row.primary() && row.comparison().interval() == null)
                .count();
        if (unmeasured > 0) {
            notes.add("No noise floor was learnt for " + Phrases.plural(unmeasured, "workload")
                    + ": the budget allowed too few rounds.");
        }
        return new Findings(notes, null, null, null);
    }

    private Findings survey(Remote remote, Builds builds) throws IOException, InterruptedException {
        GitTask.Survey survey = requireNonNull(git.survey());
        List<Findings.Line> lines = remote.lines(survey.branches());
        List<String> backfill = survey.backfill() == null
                ? List.of()
                : remote.commitsOf(survey.backfill().checked());
        String reference;
        String replaced = "";
        try {
            reference = reference(remote, builds, git.base());
        } catch (InputException e) {
            if (survey.otherReference() == null) {
                throw e;
            }
            reference = reference(remote, builds, survey.otherReference());
            replaced = " The one before is no longer in the repository, or no longer builds.";
        }
        String note = lines.isEmpty()
                ? "No branch with commits of its own matches " + String.join(", ", survey.branches()) + "."
                : "Branches: " + lines.stream().map(Findings.Line::branch).collect(Collectors.joining(", ")) + ".";
        return new Findings(
                List.of(note, "The reference is " + Repository.abbreviate(reference) + "." + replaced),
                null,
                null,
                new Findings.Surveyed(reference, lines, backfill));
    }

    private String reference(Remote remote, Builds builds, @Nullable String wanted)
            throws IOException, InterruptedException {
        Iterator<String> candidates = wanted == null || wanted.equals(git.head())
                ? remote.mainLine().stream().limit(REFERENCE_TRIES).iterator()
                : List.of(remote.resolve(wanted)).iterator();
        while (true) {
            try {
                return builds.of(candidates.next()).commit();
            } catch (BrokenBuildException e) {
                if (!candidates.hasNext()) {
                    throw new InputException("There is no reference to measure against: " + e.getMessage(), e);
                }
            }
        }
    }

    private Findings bisect(Remote remote, Builds builds, String head) throws IOException, InterruptedException {
        GitTask.Suspicion suspicion = requireNonNull(git.suspicion());
        List<String> range = remote.range(remote.resolve(requireNonNull(git.base())), head);
        Build withSuite = withSuite(builds, builds.of(head));
        Workloads workloads = Pairing.suiteOf(withSuite, suite).only(List.of(suspicion.benchmark()));
        // A step inside the usual margin would be called equivalent, however sure it is.
        options.counters(false).margin(Math.min(Plan.DEFAULT_MARGIN, Math.abs(Math.log(suspicion.ratio())) / 3));
        Prober prober = new Prober(
                builds,
                commit -> builds.withSuiteOf(withSuite, suite, commit),
                workloads,
                suspicion,
                options,
                status,
                List.of(range.get(0), head, withSuite.commit()));
        Bisection.Result result = Bisection.search(range, suspicion.ratio(), prober);

        Optional<Results> evidence = prober.latest(result.before(), result.after());
        if (evidence.isPresent()) {
            Revision before = new Revision(result.before(), remote.branchOf(result.before(), ""), false);
            Revision after = new Revision(result.after(), remote.branchOf(result.after(), ""), false);
            outbox.addResults(
                    lease.lease(),
                    new Results(evidence.get().runs().stream()
                            .map(run ->
                                    Part.PROBE.castAs(run, run.target().label().equals(Prober.BASE) ? before : after))
                            .toList()));
        }
        Optional<Comparison> comparison = Optional.ofNullable(result.comparison());
        Findings.Blame blame = new Findings.Blame(
                result.finding(),
                result.before(),
                result.after(),
                remote.repository().subject(result.after()),
                comparison.map(Comparison::ratio).orElse(null),
                comparison.map(Comparison::interval).map(Interval::low).orElse(null),
                comparison.map(Comparison::interval).map(Interval::high).orElse(null),
                result.skipped());
        String ends = Repository.abbreviate(blame.before()) + ".." + Repository.abbreviate(blame.after());
        String note = switch (blame.finding()) {
            case COMMIT -> "Commit " + Repository.abbreviate(blame.after()) + " makes the step: " + blame.subject();
            case RANGE -> "The step lies in " + ends + ", but no one commit could be shown to make it.";
            case NOT_REPRODUCED -> "Measured side by side, the ends of " + ends + " do not show the step.";
            case INCONCLUSIVE ->
                "Measured side by side, the ends of " + ends + " neither show the step nor rule it out.";
        };
        return new Findings(List.of(note), null, blame, null);
    }

    private Side headSide(Remote remote, Build build, Part part) throws IOException, InterruptedException {
        return new Side(
                build,
                build.label(),
                part,
                remote.branchOf(build.commit(), requireNonNullElse(git.branch(), git.head())));
    }

    /** Old tags and backfills reach commits from before the suite was written. The main branch's tip stands in. */
    private Build withSuite(Builds builds, Build... preferred) throws IOException, InterruptedException {
        for (Build build : preferred) {
            if (Pairing.hasSuite(build, suite)) {
                return build;
            }
        }
        return builds.of(mainTip);
    }

    private Workloads workloads(Build build) {
        return Pairing.suiteOf(build, suite)
                .only(Stream.ofNullable(lease.task().only()).toList());
    }

    /** As on the command line, the head's ablate.toml counts only where the other commit has none. */
    private List<String> skippedBy(Repository repository, String ruling, String head)
            throws IOException, InterruptedException {
        if (lease.task().only() != null) {
            return List.of();
        }
        RepositorySettings heads;
        try {
            heads = repository.settings(head).orElse(RepositorySettings.DEFAULT);
        } catch (InputException e) {
            heads = RepositorySettings.DEFAULT; // The project has its own recipe and suite, so the job can go on.
        }
        return Rules.of(repository, ruling, heads).skip();
    }

    private Results measure(Side base, Side head, Workloads workloads) throws IOException, InterruptedException {
        status.announce("Measuring " + Repository.abbreviate(head.build().commit()) + " against "
                + Repository.abbreviate(base.build().commit()));
        sharing.builtIn(Duration.between(startedAt, Instant.now()));
        return Harness.measure(
                workloads,
                new Pairing(base.build(), head.build()).targets(base.label(), head.label()),
                options.build(),
                reporters.apply(run -> {
                    Side side = run.target().label().equals(base.label()) ? base : head;
                    return side.part().castAs(run, new Revision(side.build().commit(), side.branch(), false));
                }));
    }

    private final class Watcher implements Builds.Watcher {
        /** Leaves room in the job's log for what follows the builds. */
        private int room = 2 << 20;

        @Override
        public void waiting() {
            status.progress(0, 0, "Waiting for another measurement on this machine to end");
        }

        @Override
        public void building(String commit) {
            status.progress(0, 0, "Building " + Repository.abbreviate(commit));
            status.announce("Building " + Repository.abbreviate(commit));
        }

        @Override
        public void output(String lines) {
            if (room > 0) {
                status.log(
                        lines.length() < room
                                ? lines
                                : "The rest of the builds' output is in their logs on the runner.");
                room -= lines.length();
            }
        }
    }
}
