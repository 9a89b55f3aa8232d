package dev.ablate.api.timelines;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What each workload cost in a sealed run. A trend needs hundreds of runs, of which at most a few are new to it. */
@Component
class RunCosts {
    /** @param log of the main metric's level, turned round where higher is better */
    record Cost(long series, long workload, double log) {}

    /** About 40 bytes each. */
    private static final int MOST_COSTS = 500_000;

    private final JdbcClient jdbc;
    private final LoadingCache<Long, Map<String, List<Cost>>> recent = Caffeine.newBuilder()
            .maximumWeight(MOST_COSTS)
            .<Long, Map<String, List<Cost>>>weigher((run, suites) -> 5
                    + suites.entrySet().stream()
                            .mapToInt(suite -> 5
                                    + suite.getKey().length() / 20
                                    + suite.getValue().size())
                            .sum())
            .build(this::load);

    RunCosts(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Map<String, List<Cost>> bySuite(SealedRuns.Facts run) {
        return recent.get(run.id());
    }

    private Map<String, List<Cost>> load(long run) {
        Map<String, List<Cost>> costs = new HashMap<>();
        jdbc.sql("""
                select w.suite, s.id, w.id, case s.direction when 'HIGHER_IS_BETTER' then -ln(m.level) else ln(m.level) end
                from measurement m join series s on s.id = m.series_id join workload w on w.id = s.workload_id
                where m.run_id = ? and m.level is not null and s.is_main and s.direction <> 'UNKNOWN'""").param(run).query((RowCallbackHandler)
                row -> costs.computeIfAbsent(row.getString(1), unused -> new ArrayList<>())
                        .add(new Cost(row.getLong(2), row.getLong(3), row.getDouble(4))));
        return costs;
    }
}
