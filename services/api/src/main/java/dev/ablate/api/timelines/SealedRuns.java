package dev.ablate.api.timelines;

import dev.ablate.api.projects.Project;
import dev.ablate.api.runs.StoredRun.RunState;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The few facts of each sealed run that its points need. They never change, so each is read from the database once. */
@Component
class SealedRuns {
    record Facts(
            long id, String commit, String target, String machine, String harness, boolean dirty, Instant storedAt) {}

    /** Of two runs of one commit, the greater gives the point. */
    static final Comparator<Facts> PREFERENCE =
            Comparator.comparing((Facts run) -> !run.dirty()).thenComparingLong(Facts::id);

    /** @param open the runs up to {@code newest} that may yet be sealed */
    private record Known(Map<Long, Facts> sealed, List<Long> open, long newest) {}

    private final JdbcClient jdbc;
    private final Map<Long, Known> projects = new ConcurrentHashMap<>();

    SealedRuns(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /**
     * By id. A project's runs are stored under its lock, so none appears later with a smaller id. Call this before
     * reading levels: sealing can still adjust them.
     */
    Map<Long, Facts> of(Project project) {
        Known known = projects.getOrDefault(project.id(), new Known(Map.of(), List.of(), 0));
        Map<Long, Facts> added = new HashMap<>();
        List<Long> open = new ArrayList<>();
        long newest = jdbc
                .sql("""
                select id, state, commit, label, machine_key, harness, dirty, created_at from run
                where project_id = ? and id > ? or id = any (?)""")
                .params(project.id(), known.newest())
                .param(known.open().toArray(Long[]::new))
                .query((row, unused) -> {
                    long id = row.getLong("id");
                    switch (RunState.valueOf(row.getString("state"))) {
                        case SEALED -> added.put(id, factsOf(row));
                        case OPEN -> open.add(id);
                        case ASIDE, ABANDONED -> {}
                    }
                    return id;
                })
                .list()
                .stream()
                .reduce(known.newest(), Math::max);
        Map<Long, Facts> sealed = known.sealed();
        if (!added.isEmpty()) {
            added.putAll(sealed);
            sealed = added;
        }
        projects.put(project.id(), new Known(sealed, open, newest));
        return sealed;
    }

    private static Facts factsOf(ResultSet row) throws SQLException {
        return new Facts(
                row.getLong("id"),
                row.getString("commit"),
                row.getString("label").intern(),
                row.getString("machine_key").intern(),
                row.getString("harness").intern(),
                row.getBoolean("dirty"),
                row.getObject("created_at", OffsetDateTime.class).toInstant());
    }
}
