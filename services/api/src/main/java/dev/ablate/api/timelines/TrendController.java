package dev.ablate.api.timelines;

import static java.util.Objects.requireNonNull;

import dev.ablate.api.ancestry.Ancestry;
import dev.ablate.api.ancestry.Branch;
import dev.ablate.api.ancestry.History;
import dev.ablate.api.projects.Project;
import dev.ablate.api.projects.Projects;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "history")
class TrendController {
    private static final int COMMITS = 200;
    private static final int LINES = 6;

    private final Projects projects;
    private final Ancestry ancestry;
    private final SealedRuns runs;
    private final RunCosts costs;
    private final Map<Long, Drawn> latest = new ConcurrentHashMap<>();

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

    /** A project's runs and its branch are replaced when they change, so the same two objects give the same lines. */
    private record Drawn(Map<Long, SealedRuns.Facts> runs, Branch branch, List<TrendLine> lines) {}

    private record LineKey(String suite, String target, String machine) {}

    @GetMapping("/api/v1/projects/{project}/trend")
    @Operation(summary = "Gives the cost of the most measured suites over the main branch's last 200 measured commits")
    Trend getTrend(@PathVariable String project) {
        Project found = projects.named(project);
        History history = ancestry.of(found);
        String name = history.defaultBranch(found.mainBranch());
        return new Trend(
                name, history.branch(name).map(branch -> linesOf(found, branch)).orElse(List.of()));
    }

    private List<TrendLine> linesOf(Project project, Branch branch) {
        Map<Long, SealedRuns.Facts> sealed = runs.of(project);
        Drawn drawn = latest.get(project.id());
        if (drawn == null || drawn.runs() != sealed || drawn.branch() != branch) {
            drawn = new Drawn(sealed, branch, draw(sealed, branch));
            latest.put(project.id(), drawn);
        }
        return drawn.lines();
    }

    private List<TrendLine> draw(Map<Long, SealedRuns.Facts> sealed, Branch branch) {
        Map<String, List<SealedRuns.Facts>> byCommit =
                sealed.values().stream().collect(Collectors.groupingBy(SealedRuns.Facts::commit));
        List<String> measured =
                branch.commits().stream().filter(byCommit::containsKey).toList();
        Map<LineKey, Steps> lines = new HashMap<>();
        for (String commit : measured.subList(Math.max(0, measured.size() - COMMITS), measured.size())) {
            List<SealedRuns.Facts> bestFirst = requireNonNull(byCommit.get(commit)).stream()
                    .sorted(SealedRuns.PREFERENCE.reversed())
                    .toList();
            for (SealedRuns.Facts run : bestFirst) {
                costs.bySuite(run)
                        .forEach((suite, inSuite) -> lines.computeIfAbsent(
                                        new LineKey(suite, run.target(), run.machine()), Steps::new)
                                .add(run, inSuite));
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
        private final LineKey key;
        private final Map<String, Map<Long, Double>> latestByHarnessAndSeries = new HashMap<>();
        private final Map<Long, String> latestCommitByWorkload = new HashMap<>();
        private final Set<Long> stepped = new HashSet<>();
        private final Map<String, Double> sumByCommit = new LinkedHashMap<>();
        private double sum;

        Steps(LineKey key) {
            this.key = key;
        }

        /** Of a commit's runs, the first that has a workload counts. */
        void add(SealedRuns.Facts run, List<RunCosts.Cost> costs) {
            Map<Long, Double> latest =
                    latestByHarnessAndSeries.computeIfAbsent(run.harness(), unused -> new HashMap<>());
            for (RunCosts.Cost cost : costs) {
                if (!run.commit().equals(latestCommitByWorkload.put(cost.workload(), run.commit()))) {
                    Double before = latest.put(cost.series(), cost.log());
                    if (before != null) {
                        sum += cost.log() - before;
                        stepped.add(cost.workload());
                    }
                }
            }
            sumByCommit.put(run.commit(), sum);
        }

        TrendLine along(Branch branch) {
            List<TrendPoint> points = sumByCommit.entrySet().stream()
                    .map(each -> new TrendPoint(
                            branch.positionOf(each.getKey()),
                            each.getKey(),
                            Math.exp(each.getValue() / stepped.size())))
                    .toList();
            return new TrendLine(key.suite(), key.target(), key.machine(), stepped.size(), points);
        }
    }
}
