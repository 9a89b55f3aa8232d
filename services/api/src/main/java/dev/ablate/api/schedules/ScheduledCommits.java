package dev.ablate.api.schedules;

import dev.ablate.api.runs.RunsRemoved;
import dev.ablate.protocol.git.Source;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** The job that each schedule queued for each commit. */
@Repository
public class ScheduledCommits {
    /**
     * @param python empty unless the recipe has several
     * @param source as it was then; null if it is only known to have been another
     */
    record Entry(
            String commit,
            boolean twins,
            String python,
            long job,
            @Nullable Source source) {}

    private final JdbcClient jdbc;
    private final JsonMapper json;

    ScheduledCommits(JdbcClient jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    /** Whether a schedule queued any of these jobs. */
    public boolean hasAnyOf(List<Long> jobs) {
        return jdbc.sql("select exists (select from scheduled_commit where job_id = any (:jobs))")
                .param("jobs", jobs.toArray(Long[]::new))
                .query(Boolean.class)
                .single();
    }

    /** A commit whose runs were deleted counts as not measured, so that a schedule or backfill can do it again. */
    @EventListener
    void forget(RunsRemoved removed) {
        jdbc.sql("delete from scheduled_commit where job_id = any (:jobs)")
                .param("jobs", removed.jobs().toArray(Long[]::new))
                .update();
    }

    /** Oldest job first. */
    List<Entry> of(Schedule schedule) {
        return jdbc.sql("select * from scheduled_commit where schedule_id = ? order by job_id")
                .param(schedule.id())
                .query(this::read)
                .list();
    }

    List<Entry> at(Schedule schedule, String commit) {
        return jdbc.sql("select * from scheduled_commit where schedule_id = ? and commit = ?")
                .params(schedule.id(), commit)
                .query(this::read)
                .list();
    }

    void put(Schedule schedule, Entry entry) {
        insert(schedule, entry, "update set job_id = excluded.job_id, source = excluded.source");
    }

    void putIfAbsent(Schedule schedule, Entry entry) {
        insert(schedule, entry, "nothing");
    }

    private void insert(Schedule schedule, Entry entry, String onConflict) {
        jdbc.sql(
                        "insert into scheduled_commit values (?, ?, ?, ?, ?::jsonb, ?) on conflict (schedule_id, commit, twins, python) do "
                                + onConflict)
                .params(
                        schedule.id(),
                        entry.commit(),
                        entry.twins(),
                        entry.job(),
                        json.writeValueAsString(entry.source()),
                        entry.python())
                .update();
    }

    private Entry read(ResultSet row, int unused) throws SQLException {
        return new Entry(
                row.getString("commit"),
                row.getBoolean("twins"),
                row.getString("python"),
                row.getLong("job_id"),
                json.readValue(row.getString("source"), Source.class));
    }
}
