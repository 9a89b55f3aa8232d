package dev.ablate.api.timelines;

import dev.ablate.api.ancestry.Ancestry;
import dev.ablate.api.ancestry.Branch;
import dev.ablate.api.ancestry.History;
import dev.ablate.api.projects.Project;
import dev.ablate.api.projects.Projects;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "history")
class TrendController {
    private static final int COMMITS = 200;
    private static final int LINES = 6;

    /** A point is chosen as {@link Points#byCommit} does, and takes no step across a break. */
    private static final String STEPS = """
            with point as (
                select distinct on (s.workload_id, s.metric, s.label, s.machine_key, line.n)
                    w.suite, s.label, s.machine_key, s.workload_id, line.n, line.sha, m.series_id, r.harness,
                    case s.direction when 'HIGHER_IS_BETTER' then -ln(m.level) else ln(m.level) end as cost
                from unnest(:commits::text[]) with ordinality line (sha, n)
                join run r on r.project_id = :project and r.commit = line.sha and r.state = 'SEALED'
                join measurement m on m.run_id = r.id and m.level is not null
                join series s on s.id = m.series_id and s.is_main and s.direction <> 'UNKNOWN'
                join workload w on w.id = s.workload_id
                order by s.workload_id, s.metric, s.label, s.machine_key, line.n, r.dirty, r.id desc),
            step as (
                select *, cost - lag(cost) over (partition by series_id, harness order by n) as size from point),
            counted as (
                select suite, label, machine_key, count(distinct workload_id) as workloads
                from step where size is not null group by 1, 2, 3)
            select suite, label as target, machine_key as machine, sha as commit, workloads,
                coalesce(sum(size), 0) / workloads as size
            from step join counted using (suite, label, machine_key)
            group by suite, label, machine_key, n, sha, workloads order by suite, label, machine_key, n""";

    private final Projects projects;
    private final Ancestry ancestry;
    private final JdbcClient jdbc;

    TrendController(Projects projects, Ancestry ancestry, JdbcClient jdbc) {
        this.projects = projects;
        this.ancestry = ancestry;
        this.jdbc = jdbc;
    }

    record Trend(String branch, List<TrendLine> lines) {}

    /** @param workloads those that were measured at two commits or more */
    record TrendLine(String suite, String target, String machine, int workloads, List<TrendPoint> points) {}

    /**
     * @param cost the geometric mean of each workload's cost against its own first point, so that adding or editing a
     *     workload makes no step; one that a commit lacks counts as unchanged there
     */
    record TrendPoint(int position, String commit, double cost) {}

    /** @param size the logarithm of the suite's cost against the commit before */
    private record Step(String suite, String target, String machine, String commit, int workloads, double size) {}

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
        Set<String> measured =
                Set.copyOf(jdbc.sql("select distinct commit from run where project_id = ? and state = 'SEALED'")
                        .param(project.id())
                        .query((row, unused) -> row.getString(1))
                        .list());
        List<String> commits =
                branch.commits().stream().filter(measured::contains).toList();
        return jdbc
                .sql(STEPS)
                .param(
                        "commits",
                        commits.stream()
                                .skip(Math.max(0, commits.size() - COMMITS))
                                .toArray(String[]::new))
                .param("project", project.id())
                .query(Step.class)
                .list()
                .stream()
                .collect(Collectors.groupingBy(
                        step -> List.of(step.suite(), step.target(), step.machine()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(steps -> lineOf(steps, branch))
                .sorted(Comparator.comparingInt(
                        line -> -line.workloads() * line.points().size()))
                .limit(LINES)
                .toList();
    }

    private static TrendLine lineOf(List<Step> steps, Branch branch) {
        List<TrendPoint> points = new ArrayList<>();
        double sum = 0;
        for (Step step : steps) {
            sum += step.size();
            points.add(new TrendPoint(branch.positionOf(step.commit()), step.commit(), Math.exp(sum)));
        }
        Step first = steps.get(0);
        return new TrendLine(first.suite(), first.target(), first.machine(), first.workloads(), points);
    }
}
