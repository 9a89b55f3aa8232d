package dev.ablate.api.changes;

import dev.ablate.api.ancestry.Ancestry;
import dev.ablate.api.ancestry.Branch;
import dev.ablate.api.ancestry.History;
import dev.ablate.api.projects.Project;
import dev.ablate.api.projects.Projects;
import dev.ablate.api.timelines.Series;
import dev.ablate.api.web.Limits;
import dev.ablate.api.web.Paged;
import dev.ablate.api.web.Paging;
import dev.ablate.api.web.Problem;
import dev.ablate.results.Metric;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Size;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/projects/{project}/changes")
@Tag(name = "changes")
class ChangeController {
    /**
     * @param commit the first that was measured at the new level
     * @param previousCommit the last that was measured at the old level
     * @param commitsInRange how many commits could be the cause: those after the previous one, up to this one
     * @param ratio the new level ÷ the old
     */
    record ChangeView(
            long id,
            long workload,
            String suite,
            String benchmark,
            Metric metric,
            String target,
            String machine,
            String branch,
            String commit,
            String previousCommit,
            int commitsInRange,
            long run,
            long previousRun,
            double ratio,
            boolean worse,
            @Nullable String fixedBy,
            ChangeState state,
            String note,
            Instant foundAt) {}

    /** @param settled false while detection has uploads of this project left to look at */
    record Changes(List<ChangeView> items, long total, boolean settled) {}

    /** What is left out stays as it is. */
    record Triage(
            @Nullable ChangeState state,
            @Size(max = Limits.NOTE_CHARS) @Nullable String note) {}

    private final Projects projects;
    private final Ancestry ancestry;
    private final StaleSeries stale;
    private final JdbcClient jdbc;

    ChangeController(Projects projects, Ancestry ancestry, StaleSeries stale, JdbcClient jdbc) {
        this.projects = projects;
        this.ancestry = ancestry;
        this.stale = stale;
        this.jdbc = jdbc;
    }

    @GetMapping
    @Operation(summary = "Lists the changes on a branch, newest first")
    Changes listChanges(
            @PathVariable String project,
            @Parameter(description = "The main branch if left out") @RequestParam(required = false) @Nullable
                    String branch,
            @RequestParam(required = false) @Nullable ChangeState state,
            @RequestParam(required = false) @Nullable Long workload,
            @Valid @ParameterObject Paging paging) {
        Project found = projects.named(project);
        boolean settled = !stale.hasAny(found);
        History history = ancestry.of(found);
        List<ChangeView> changes = history.branch(
                        branch == null || branch.isEmpty() ? history.defaultBranch(found.mainBranch()) : branch)
                .map(line -> changesOn(found, line, state, workload))
                .orElse(List.of());
        Paged<ChangeView> page = paging.of(changes);
        return new Changes(page.items(), page.total(), settled);
    }

    @PatchMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Sets a change's state or note, for every branch that has it")
    void triageChange(@PathVariable String project, @PathVariable long id, @Valid @RequestBody Triage triage) {
        int changed = jdbc.sql(
                        "update change set state = coalesce(:state, state), note = coalesce(:note, note) where id = :id and project_id = :project")
                .param("state", triage.state() == null ? null : triage.state().name(), Types.VARCHAR)
                .param("note", triage.note(), Types.VARCHAR)
                .param("id", id)
                .param("project", projects.named(project).id())
                .update();
        if (changed == 0) {
            throw Problem.notFound("There is no change " + id + " in project '" + project + "'.");
        }
    }

    private List<ChangeView> changesOn(
            Project project, Branch branch, @Nullable ChangeState state, @Nullable Long workload) {
        return jdbc
                .sql("select " + Series.COLUMNS + """
                , c.id as change, c.state, c.note, c.found_at, w.suite, w.title, g.*
                from change c join sighting g on g.change_id = c.id
                join series s on s.id = c.series_id join workload w on w.id = s.workload_id
                where c.project_id = :project and g.branch = :branch and not g.withdrawn
                and c.state = coalesce(:state, c.state) and w.id = coalesce(:workload, w.id) order by w.title, c.id""")
                .param("project", project.id())
                .param("branch", branch.name())
                .param("state", state == null ? null : state.name(), Types.VARCHAR)
                .param("workload", workload, Types.BIGINT)
                .query((row, unused) -> viewOf(row, branch))
                .list()
                .stream()
                // A force-push can take a commit off the branch without touching the series.
                .filter(change -> branch.positionOf(change.commit()) >= 0)
                .sorted(Comparator.comparingInt(change -> -branch.positionOf(change.commit())))
                .toList();
    }

    private static ChangeView viewOf(ResultSet row, Branch branch) throws SQLException {
        Series series = Series.of(row);
        String commit = row.getString("commit");
        String previous = row.getString("previous_commit");
        double ratio = row.getDouble("ratio");
        return new ChangeView(
                row.getLong("change"),
                series.workload(),
                row.getString("suite"),
                row.getString("title"),
                series.metric(),
                series.target(),
                series.machine(),
                branch.name(),
                commit,
                previous,
                branch.positionOf(commit) - branch.positionOf(previous),
                row.getLong("run_id"),
                row.getLong("previous_run_id"),
                ratio,
                Step.isWorse(ratio, series.metric().direction()),
                row.getString("fixed_by"),
                ChangeState.valueOf(row.getString("state")),
                row.getString("note"),
                row.getObject("found_at", OffsetDateTime.class).toInstant());
    }
}
