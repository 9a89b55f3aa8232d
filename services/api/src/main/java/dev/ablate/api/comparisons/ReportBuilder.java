package dev.ablate.api.comparisons;

import dev.ablate.api.comparisons.ComparisonReport.ComparisonRow;
import dev.ablate.api.comparisons.ComparisonReport.FailedWorkload;
import dev.ablate.api.comparisons.ComparisonReport.MissingWorkload;
import dev.ablate.api.runs.StoredRun;
import dev.ablate.api.runs.StoredRun.RunView;
import dev.ablate.results.Metric;
import dev.ablate.results.Units;
import dev.ablate.results.compare.Comparison;
import dev.ablate.results.compare.Interval;
import dev.ablate.results.compare.Report;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Gathers the library's reports into one answer, and adds the ids that lead from a row to its evidence. */
final class ReportBuilder {
    /** Where a row's side came from. */
    record Source(StoredRun run, long workload) {}

    private final List<ComparisonRow> rows = new ArrayList<>();
    private final List<Report.GeometricMean> means = new ArrayList<>();
    private final List<MissingWorkload> missing = new ArrayList<>();
    private final List<FailedWorkload> failures = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Map<Long, RunView> runs = new LinkedHashMap<>();

    void note(String note) {
        notes.add(note);
    }

    void mention(StoredRun run) {
        runs.computeIfAbsent(run.id(), unused -> run.view());
    }

    void add(Report report, Function<Report.Row, Source> base, Function<Report.Row, Source> head) {
        report.rows().forEach(row -> rows.add(rowOf(row, base.apply(row), head.apply(row))));
        means.addAll(report.means());
        report.missing()
                .forEach(each -> missing.add(new MissingWorkload(
                        each.workload().suite(), each.workload().title(), each.absentFrom())));
        report.failures()
                .forEach(each -> failures.add(new FailedWorkload(
                        each.workload().suite(),
                        each.workload().title(),
                        each.target(),
                        each.failure().message(),
                        each.failure().traceback())));
        notes.addAll(report.notes());
    }

    ComparisonReport build() {
        return new ComparisonReport(rows, means, missing, failures, List.copyOf(notes), List.copyOf(runs.values()));
    }

    private static ComparisonRow rowOf(Report.Row row, Source base, Source head) {
        Comparison comparison = row.comparison();
        Interval interval = comparison.interval();
        Units.Scaled unit = Units.canonical(row.metric().unit());
        return new ComparisonRow(
                head.workload(),
                row.workload().suite(),
                row.workload().title(),
                new Metric(row.metric().name(), unit.unit(), row.metric().direction()),
                row.primary(),
                row.base(),
                row.head(),
                base.run().id(),
                head.run().id(),
                row.baseLevel() == null ? null : row.baseLevel() * unit.factor(),
                row.headLevel() == null ? null : row.headLevel() * unit.factor(),
                comparison.ratio(),
                interval == null ? null : interval.low(),
                interval == null ? null : interval.high(),
                comparison.verdict(),
                comparison.paired(),
                comparison.observations(),
                comparison.notes());
    }
}
