package dev.ablate.api.runs;

import dev.ablate.api.ancestry.Ancestry;
import dev.ablate.api.ancestry.Branch;
import dev.ablate.api.ancestry.History;
import dev.ablate.api.projects.Project;
import dev.ablate.api.runs.StoredRun.RunState;
import dev.ablate.api.sources.FirstSourceSet;
import dev.ablate.api.web.Problem;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Deletes runs and branches, so that all that follows from them reads as if they had never been stored. */
@Service
@Transactional
public class Removals {
    private final StoredRuns runs;
    private final SeriesTable seriesTable;
    private final SealedRuns sealed;
    private final Resealing resealing;
    private final Ancestry ancestry;
    private final ApplicationEventPublisher events;
    private final JdbcClient jdbc;

    Removals(
            StoredRuns runs,
            SeriesTable seriesTable,
            SealedRuns sealed,
            Resealing resealing,
            Ancestry ancestry,
            ApplicationEventPublisher events,
            JdbcClient jdbc) {
        this.runs = runs;
        this.seriesTable = seriesTable;
        this.sealed = sealed;
        this.resealing = resealing;
        this.ancestry = ancestry;
        this.events = events;
        this.jdbc = jdbc;
    }

    void removeRun(Project project, long id) {
        ancestry.lock(project);
        remove(project, List.of(runs.in(project, id).id()));
    }

    /** The runs of commits that another branch has too stay. */
    public void removeBranch(Project project, String name) {
        if (name.equals(project.mainBranch())) {
            throw Problem.conflict(
                    "'" + name + "' is the main branch. Make another the main one first, or delete the project.");
        }
        ancestry.lock(project);
        History history = ancestry.of(project);
        Branch branch = history.branch(name)
                .orElseThrow(() -> Problem.notFound("Project '" + project.name() + "' has no branch '" + name + "'."));
        Map<String, List<Long>> own = new HashMap<>();
        jdbc.sql(
                        "select commit, id, branch from run where project_id = ? and coalesce(part, '') not in ('BASE', 'MERGE_BASE', 'REFERENCE')")
                .param(project.id())
                .query((RowCallbackHandler) row -> {
                    if (row.getString(3).equals(name) || branch.positionOf(row.getString(1)) >= 0) {
                        own.computeIfAbsent(row.getString(1), unused -> new ArrayList<>())
                                .add(row.getLong(2));
                    }
                });
        for (String otherName : history.branchNames(project.mainBranch())) {
            if (!otherName.equals(name)) {
                Branch other = history.branch(otherName).orElseThrow();
                own.keySet().removeIf(commit -> other.positionOf(commit) >= 0);
            }
        }
        // A commit that a force-push dropped from another branch is on no line, but is that branch's to keep.
        List<Long> doomed = runs
                .findAllById(own.values().stream().flatMap(List::stream).toList())
                .stream()
                .filter(run -> run.branch().equals(name)
                        || history.branch(run.branch()).isEmpty())
                .map(StoredRun::id)
                .toList();
        ancestry.forgetBranch(project, name);
        remove(project, doomed);
    }

    /** Ablate's own commits are no part of the repository's history, whether they were measured before it was set or after. */
    @EventListener
    void takeOwnRunsOffBranches(FirstSourceSet set) {
        Project project = set.project();
        ancestry.lock(project);
        List<StoredRun> own = runs.findByProjectIdAndJobIdNotNullAndPartNull(project.id());
        if (own.isEmpty()) {
            return;
        }
        List<Long> ids = own.stream().map(StoredRun::id).toList();
        events.publishEvent(new RunsRemoved(project, ids, Set.of()));
        own.forEach(StoredRun::makeUnrelated);
        runs.flush();
        takeOffBranches(project, own);
        removeWhatIsEmpty(project, seriesTable.idsOfRuns(ids));
        sealed.outdate(project);
    }

    public void removeProfilesBefore(Project project, Instant moment) {
        jdbc.sql(
                        "update workload_result set profile = null where profile is not null and run_id in (select id from run where project_id = ? and created_at < ?)")
                .params(project.id(), moment.atOffset(ZoneOffset.UTC))
                .update();
    }

    private void remove(Project project, List<Long> asked) {
        List<StoredRun> doomed = runs.findAllById(withPartners(asked));
        if (doomed.stream().anyMatch(run -> run.jobId() != null && run.view().state() == RunState.OPEN)) {
            throw Problem.conflict("A job is still measuring this. Cancel it first.");
        }
        List<Long> ids = doomed.stream().map(StoredRun::id).toList();
        List<StoredRun> points = doomed.stream()
                .filter(run -> run.view().state() == RunState.SEALED)
                .toList();
        List<Long> series = seriesTable.idsOfRuns(ids);
        Set<String> changed = new HashSet<>(resealing.referencesSetBy(ids));
        points.forEach(run -> changed.add(run.commit()));
        events.publishEvent(new RunsRemoved(
                project,
                ids,
                doomed.stream().map(StoredRun::jobId).filter(Objects::nonNull).collect(Collectors.toSet())));
        runs.deleteAllByIdInBatch(ids);
        takeOffBranches(project, points);
        removeWhatIsEmpty(project, series);
        resealing.after(project, changed);
        sealed.outdate(project);
    }

    /** The two sides of a job from git mean nothing apart. */
    private List<Long> withPartners(List<Long> ids) {
        return jdbc.sql(
                        "select distinct o.id from run r join run o on o.origin = r.origin where r.id = any (:ids) and (o.id = r.id or r.part <> 'UNRELATED')")
                .param("ids", ids.toArray(Long[]::new))
                .query((row, unused) -> row.getLong(1))
                .list();
    }

    private void takeOffBranches(Project project, List<StoredRun> removed) {
        Set<String> unmeasured = new HashSet<>();
        for (StoredRun run : removed) {
            List<StoredRun> left = runs.sealedAt(project.id(), run.commit());
            if (left.isEmpty()) {
                unmeasured.add(run.commit());
            } else if (left.stream().noneMatch(other -> other.branch().equals(run.branch()))) {
                ancestry.forgetMeasured(project, run.branch(), List.of(run.commit()));
            }
        }
        ancestry.forgetMeasured(project, null, List.copyOf(unmeasured));
    }

    private void removeWhatIsEmpty(Project project, List<Long> series) {
        Stream.of(
                        "delete from series s where id = any (:series) and not exists (select from measurement where series_id = s.id)",
                        """
                        update series s set listed = false where id = any (:series) and not exists (
                            select from measurement m join run r on r.id = m.run_id where m.series_id = s.id and r.state <> 'ASIDE')""",
                        "delete from workload w where project_id = :project and not exists (select from workload_result where workload_id = w.id)")
                .forEach(statement -> jdbc.sql(statement)
                        .param("series", series.toArray(Long[]::new))
                        .param("project", project.id())
                        .update());
    }
}
