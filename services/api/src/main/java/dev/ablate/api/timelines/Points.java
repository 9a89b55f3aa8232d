package dev.ablate.api.timelines;

import dev.ablate.api.ancestry.Branch;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Reads the points of series. Only sealed runs have any. */
@Service
public class Points {
    /** @param version the workload's; empty for an imported file */
    public record Point(
            String commit,
            long run,
            double level,
            @Nullable Double low,
            @Nullable Double high,
            Instant storedAt,
            boolean dirty,
            String version,
            String harness) {
        /** Why this point cannot be compared with an earlier one, or null if it can. */
        public @Nullable String breakAfter(Point earlier) {
            if (!version.equals(earlier.version)) {
                return "the workload changed";
            }
            return harness.equals(earlier.harness) ? null : "the harness or JDK changed";
        }
    }

    private final JdbcClient jdbc;

    Points(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** A point for each commit, from its newest run; a run of a clean checkout wins over any other. */
    public Map<String, Point> byCommit(Collection<Long> series) {
        Map<String, Point> points = new HashMap<>();
        Comparator<Point> better =
                Comparator.comparing((Point point) -> !point.dirty()).thenComparingLong(Point::run);
        jdbc.sql("""
                select r.commit, r.id, m.level, m.low, m.high, r.created_at, r.dirty, coalesce(s.version, ''), r.harness
                from measurement m join run r on r.id = m.run_id join series s on s.id = m.series_id
                where m.series_id = any (:series) and r.state = 'SEALED' and m.level is not null""").param("series", series.toArray(Long[]::new)).query((RowCallbackHandler)
                row -> points.merge(row.getString(1), pointOf(row), BinaryOperator.maxBy(better)));
        return points;
    }

    /** The points that lie on a branch, oldest first. */
    public static List<Point> along(Branch branch, Map<String, Point> byCommit) {
        return branch.commits().stream()
                .filter(byCommit::containsKey)
                .map(byCommit::get)
                .toList();
    }

    private static Point pointOf(ResultSet row) throws SQLException {
        return new Point(
                row.getString(1),
                row.getLong(2),
                row.getDouble(3),
                row.getObject(4, Double.class),
                row.getObject(5, Double.class),
                row.getObject(6, OffsetDateTime.class).toInstant(),
                row.getBoolean(7),
                row.getString(8),
                row.getString(9));
    }
}
