package dev.ablate.api.runs;

import dev.ablate.results.Direction;
import dev.ablate.results.Failure;
import dev.ablate.results.Measurement;
import dev.ablate.results.Metric;
import dev.ablate.results.Run;
import dev.ablate.results.WorkloadId;
import dev.ablate.results.WorkloadResult;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** Reads workloads back into the result model, as they were stored. */
@Service
public class RunReader {
    private static final TypeReference<Map<String, String>> PARAMETERS = new TypeReference<>() {};

    /** @param workload the id that the workload has in its project, whatever its version */
    public record StoredResult(long workload, WorkloadResult result) {}

    private final JdbcClient jdbc;

    RunReader(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public Run whole(StoredRun run) {
        return run.with(results(run).stream().map(StoredResult::result).toList());
    }

    public List<StoredResult> results(StoredRun run) {
        return results(run, workloadsOf(run));
    }

    /** The ids of a run's workloads, in the order in which they were measured. */
    public List<Long> workloadsOf(StoredRun run) {
        return jdbc.sql("select workload_id from workload_result where run_id = ? order by position")
                .param(run.id())
                .query((row, unused) -> row.getLong(1))
                .list();
    }

    /** Takes ids that {@link #workloadsOf} gave earlier, so that a workload being appended is seen whole or not at all. */
    public List<StoredResult> results(StoredRun run, Collection<Long> workloads) {
        Long[] wanted = workloads.toArray(Long[]::new);
        Map<Long, List<Measurement>> measurements = new HashMap<>();
        jdbc.sql("""
                select s.workload_id, s.metric, m.unit, s.direction, m.observations
                from measurement m join series s on s.id = m.series_id
                where m.run_id = :run and s.workload_id = any (:wanted) order by m.position""").param("run", run.id()).param("wanted", wanted).query((RowCallbackHandler) row -> measurements
                .computeIfAbsent(row.getLong(1), unused -> new ArrayList<>())
                .add(new Measurement(
                        new Metric(row.getString(2), row.getString(3), Direction.valueOf(row.getString(4))),
                        PackedObservations.unpack(row.getBytes(5)))));
        return jdbc.sql("""
                select w.id, w.suite, w.name, w.parameters, r.version, r.base, r.failure, r.traceback, r.counters
                from workload_result r join workload w on w.id = r.workload_id
                where r.run_id = :run and r.workload_id = any (:wanted) order by r.position""")
                .param("run", run.id())
                .param("wanted", wanted)
                .query((row, unused) -> resultOf(row, measurements.getOrDefault(row.getLong("id"), List.of())))
                .list();
    }

    /** The noise between runs that detection has found in a run's series, by workload and metric. */
    public Map<Long, Map<String, Double>> noiseOf(StoredRun run) {
        Map<Long, Map<String, Double>> noise = new HashMap<>();
        jdbc.sql(
                        "select workload_id, metric, noise from measurement join series on id = series_id where run_id = ? and noise is not null")
                .param(run.id())
                .query((RowCallbackHandler) row -> noise.computeIfAbsent(row.getLong(1), unused -> new HashMap<>())
                        .put(row.getString(2), row.getDouble(3)));
        return noise;
    }

    /** The noise floors of a run's series, as fractions, by workload and metric. */
    public Map<Long, Map<String, Double>> floorsOf(StoredRun run) {
        Map<Long, Map<String, Double>> floors = new HashMap<>();
        jdbc.sql(
                        "select s.workload_id, s.metric, f.floor from measurement m join series s on s.id = m.series_id join noise_floor f using (series_id) where m.run_id = ?")
                .param(run.id())
                .query((RowCallbackHandler) row -> floors.computeIfAbsent(row.getLong(1), unused -> new HashMap<>())
                        .put(row.getString(2), row.getDouble(3)));
        return floors;
    }

    private static StoredResult resultOf(ResultSet row, List<Measurement> measurements) throws SQLException {
        Map<String, String> parameters = JsonMapper.shared().readValue(row.getString("parameters"), PARAMETERS);
        byte[] counters = row.getBytes("counters");
        String failure = row.getString("failure");
        return new StoredResult(
                row.getLong("id"),
                new WorkloadResult(
                        new WorkloadId(
                                row.getString("suite"), row.getString("name"), parameters, row.getString("version")),
                        row.getString("base"),
                        measurements,
                        counters == null ? null : PackedCounters.unpack(counters),
                        failure == null ? null : new Failure(failure, row.getString("traceback"))));
    }
}
