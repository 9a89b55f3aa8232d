package dev.ablate.api.timelines;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import dev.ablate.api.ancestry.Ancestry;
import dev.ablate.api.ancestry.Branch;
import dev.ablate.api.ancestry.History;
import dev.ablate.api.projects.Project;
import dev.ablate.api.projects.Projects;
import dev.ablate.api.runs.SealedRuns;
import dev.ablate.api.web.Caches;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "history")
class TrendController {
    private static final int COMMITS = 200;
    private static final int LINES = 6;
    private static final int POINT_BYTES = 130;

    private final Projects projects;
    private final Ancestry ancestry;
    private final SealedRuns runs;
    private final RunCosts costs;
    private final Cache<Long, Drawn> latest = Caches.of(
            0.01, drawn -> (long) POINT_BYTES * COMMITS * drawn.lines().size());

    TrendController(Projects projects, Ancestry ancestry, SealedRuns runs, RunCosts costs) {
        this.projects = projects;
        this.ancestry = ancestry;
        this.runs = runs;
        this.costs = costs;
    }

    record Trend(String branch, List<TrendLine> lines) {}

    /** @param workloads those that were measured at two commits or more */
    record TrendLine(String suite, String target, String machine, int workloads, List<TrendPoint> points) {}

    /**
     * @param cost the geometric mean of each workload's cost against its own first point, so that adding or editing a
     *     workload makes no step; one that a commit lacks counts as unchanged there
     */
    record TrendPoint(int position, String commit, double cost) {}

    /**
     * A project's runs and its history are replaced when they change, so the same two objects give the same lines. They are
     * held weakly, since their own caches decide how long they stay.
     */
    private record Drawn(
            WeakReference<SealedRuns.Sealed> runs,
            WeakReference<History> history,
            String branch,
            List<TrendLine> lines) {}

    private record LineKey(String suite, String target, String machine) {}

    @GetMapping("/api/v1/projects/{project}/trend")
    @Operation(summary = "Gives the cost of the most measured suites over the main branch's last 200 measured commits")
    Trend getTrend(@PathVariable String project) {
        Project found = projects.named(project);
        History history = ancestry.of(found);
        String name = history.defaultBranch(found.mainBranch());
        return new Trend(name, linesOf(found, history, name));
    }

    private List<TrendLine> linesOf(Project project, History history, String branch) {
        SealedRuns.Sealed sealed = runs.of(project);
        Drawn drawn = latest.getIfPresent(project.id());
        if (drawn == null
                || drawn.runs().get() != sealed
                || drawn.history().get() != history
                || !drawn.branch().equals(branch)) {
            List<TrendLine> lines =
                    history.branch(branch).map(line -> draw(sealed, line)).orElse(List.of());
            drawn = new Drawn(new WeakReference<>(sealed), new WeakReference<>(history), branch, lines);
            latest.put(project.id(), drawn);
        }
        return drawn.lines();
    }

    private List<TrendLine> draw(SealedRuns.Sealed sealed, Branch branch) {
        Map<String, List<SealedRuns.Facts>> byCommit =
                sealed.byId().values().stream().collect(Collectors.groupingBy(SealedRuns.Facts::commit));
        List<String> measured =
                branch.commits().stream().filter(byCommit::containsKey).toList();
        Map<LineKey, Steps> lines = new HashMap<>();
        for (String commit : measured.subList(Math.max(0, measured.size() - COMMITS), measured.size())) {
            List<SealedRuns.Facts> bestFirst = requireNonNull(byCommit.get(commit)).stream()
                    .sorted(SealedRuns.PREFERENCE.reversed())
                    .toList();
            for (SealedRuns.Facts run : bestFirst) {
                for (RunCosts.Costs suite : costs.of(run.id(), sealed.edition())) {
                    lines.computeIfAbsent(new LineKey(suite.layout().suite, run.target(), run.machine()), Steps::new)
                            .add(run, suite);
                }
            }
        }
        return lines.values().stream()
                .map(steps -> steps.along(branch))
                .filter(line -> line.workloads() > 0)
                .sorted(Comparator.comparingInt((TrendLine line) ->
                                -line.workloads() * line.points().size())
                        .thenComparing(TrendLine::suite)
                        .thenComparing(TrendLine::target)
                        .thenComparing(TrendLine::machine))
                .limit(LINES)
                .toList();
    }

    /** Adds up one line's steps from commit to commit. None is taken across a break. */
    private static final class Steps {
        private static final class Workload {
            /** Counts the line's commits from 1. */
            int latestCommit;

            boolean stepped;

            /** The sum of its steps. */
            double moved;
        }

        /** Where one series stands, on one harness, release of Python and scale. */
        private static final class Track {
            final Workload workload;
            boolean started;
            double log;

            /** What its workload had moved by then. On a return to this track, the steps taken on others are replaced. */
            double moved;

            Track(Workload workload) {
                this.workload = workload;
            }
        }

        private record TrackKey(String harness, long series, long scale) {}

        private final LineKey key;
        private final Map<Long, Workload> workloads = new HashMap<>();
        private final Map<TrackKey, Track> tracks = new HashMap<>();
        private final Map<String, Double> sumByCommit = new LinkedHashMap<>();
        private RunCosts.@Nullable Layout layout;
        private String harness = "";
        private Track[] inLayout = {};
        private double sum;

        Steps(LineKey key) {
            this.key = key;
        }

        /** Of a commit's runs, the first that has a workload counts. */
        void add(SealedRuns.Facts run, RunCosts.Costs costs) {
            follow(costs.layout(), run.harness() + run.release());
            sumByCommit.putIfAbsent(run.commit(), sum);
            int commit = sumByCommit.size();
            for (int i = 0; i < inLayout.length; i++) {
                Track track = inLayout[i];
                if (track.workload.latestCommit != commit) {
                    track.workload.latestCommit = commit;
                    if (track.started) {
                        double moved = track.moved + costs.logs()[i] - track.log;
                        sum += moved - track.workload.moved;
                        track.workload.moved = moved;
                        track.workload.stepped = true;
                    }
                    track.started = true;
                    track.moved = track.workload.moved;
                    track.log = costs.logs()[i];
                }
            }
            sumByCommit.put(run.commit(), sum);
        }

        /** Series are looked up only where a run has others than the run before. */
        private void follow(RunCosts.Layout next, String nextHarness) {
            if (next != layout || !nextHarness.equals(harness)) {
                layout = next;
                harness = nextHarness;
                inLayout = new Track[next.series.length];
                Arrays.setAll(
                        inLayout,
                        i -> tracks.computeIfAbsent(
                                new TrackKey(harness, next.series[i], next.scales[i]),
                                unused ->
                                        new Track(workloads.computeIfAbsent(next.workloads[i], id -> new Workload()))));
            }
        }

        TrendLine along(Branch branch) {
            int stepped = (int) workloads.values().stream()
                    .filter(workload -> workload.stepped)
                    .count();
            List<TrendPoint> points = sumByCommit.entrySet().stream()
                    .map(each -> new TrendPoint(
                            branch.positionOf(each.getKey()), each.getKey(), Math.exp(each.getValue() / stepped)))
                    .toList();
            return new TrendLine(key.suite(), key.target(), key.machine(), stepped, points);
        }
    }
}
