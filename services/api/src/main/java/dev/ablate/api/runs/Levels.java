package dev.ablate.api.runs;

import dev.ablate.protocol.git.Part;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Reads and adjusts the levels of measurements, without unpacking their observations. */
@Repository
public class Levels {
    /** @param scale the same for all levels that follow from one reference; null for one that is as it was measured */
    public record Reading(
            long run,
            double level,
            @Nullable Double low,
            @Nullable Double high,
            @Nullable Long scale) {}

    /**
     * @param scale as a {@link Reading}'s, with 0 for null
     * @param log of the main metric's level, turned round where higher is better
     */
    public record Cost(String suite, long series, long workload, long scale, double log) {}

    private final JdbcClient jdbc;

    Levels(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Of every run, sealed or not. */
    public List<Reading> of(Series series) {
        return jdbc.sql(
                        "select run_id, level, low, high, scale from measurement where series_id = ? and level is not null")
                .param(series.id())
                .query(Levels::read)
                .list();
    }

    /** In the order of their series. */
    public List<Cost> costsOf(long run) {
        return jdbc.sql("""
                select w.suite, s.id, w.id, m.scale, case s.direction when 'HIGHER_IS_BETTER' then -ln(m.level) else ln(m.level) end
                from measurement m join series s on s.id = m.series_id join workload w on w.id = s.workload_id
                where m.run_id = ? and m.level is not null and s.is_main and s.direction <> 'UNKNOWN' order by s.id""")
                .param(run)
                .query((row, unused) ->
                        new Cost(row.getString(1), row.getLong(2), row.getLong(3), row.getLong(4), row.getDouble(5)))
                .list();
    }

    /** A commit's level by its best sealed run but one. A null part lets every run count. */
    public Optional<Reading> at(Series series, String commit, long exceptRun, @Nullable Part part) {
        return jdbc.sql("""
                select m.run_id, m.level, m.low, m.high, m.scale from measurement m join run r on r.id = m.run_id
                where r.project_id = :project and r.commit = :commit and m.series_id = :series and r.id <> :except
                  and r.state = 'SEALED' and m.level is not null and (:part is null or r.part = :part)
                order by r.dirty, m.scale is null, r.id desc limit 1""")
                .param("project", series.project())
                .param("series", series.id())
                .param("commit", commit)
                .param("except", exceptRun)
                .param("part", part == null ? null : part.name(), Types.VARCHAR)
                .query(Levels::read)
                .optional();
    }

    /** Only while the run is being sealed: readers keep copies of a sealed run's levels. */
    public void set(long run, long series, Level level, @Nullable Long scale) {
        jdbc.sql(
                        "update measurement set level = :level, low = :low, high = :high, scale = :scale where run_id = :run and series_id = :series")
                .param("level", level.value(), Types.DOUBLE)
                .param("low", level.low(), Types.DOUBLE)
                .param("high", level.high(), Types.DOUBLE)
                .param("scale", scale, Types.BIGINT)
                .param("run", run)
                .param("series", series)
                .update();
    }

    private static Reading read(ResultSet row, int unused) throws SQLException {
        return new Reading(
                row.getLong(1),
                row.getDouble(2),
                row.getObject(3, Double.class),
                row.getObject(4, Double.class),
                row.getObject(5, Long.class));
    }
}
