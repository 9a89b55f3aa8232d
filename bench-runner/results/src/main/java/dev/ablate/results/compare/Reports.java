package dev.ablate.results.compare;

import dev.ablate.results.Measurement;
import dev.ablate.results.Plan;
import dev.ablate.results.Results;
import dev.ablate.results.Run;
import dev.ablate.results.WorkloadResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Compares whole runs. */
public final class Reports {
    private Reports() {}

    /** Each workload on each target against that workload's base, by the plan that the runs carry. */
    public static Report within(Results results) {
        List<Report.Row> rows = new ArrayList<>();
        List<Report.Failed> failures = new ArrayList<>();
        for (Run head : results.runs()) {
            for (WorkloadResult result : head.workloads()) {
                if (result.failure() != null) {
                    failures.add(
                            new Report.Failed(result.workload(), head.target().label(), result.failure()));
                } else if (result.base() != null
                        && !result.base().equals(head.target().label())) {
                    results.run(result.base())
                            .ifPresent(base -> rows.addAll(between(base, head.withWorkloads(List.of(result)))
                                    .rows()));
                }
            }
        }
        return new Report(rows, List.of(), List.of(), failures, List.of());
    }

    /** The workloads that two runs have in common, by the head's plan if it has one. */
    public static Report between(Run base, Run head) {
        Plan plan = Objects.requireNonNullElse(
                head.plan(), Plan.of(Math.max(1, head.workloads().size())));
        List<Report.Row> rows = new ArrayList<>();
        for (WorkloadResult left : base.workloads()) {
            for (WorkloadResult right : head.workloads()) {
                if (left.workload().equals(right.workload())) {
                    for (Measurement before : left.measurements()) {
                        right.measurement(before.metric().name())
                                .ifPresent(after -> rows.add(new Report.Row(
                                        left.workload(),
                                        before.metric(),
                                        before == left.measurements().get(0),
                                        base.target().label(),
                                        head.target().label(),
                                        boxed(before.level()),
                                        boxed(after.level()),
                                        Comparisons.compare(before, after, plan))));
                    }
                }
            }
        }
        return new Report(rows, List.of(), List.of(), List.of(), List.of());
    }

    private static @Nullable Double boxed(OptionalDouble value) {
        return value.isPresent() ? value.getAsDouble() : null;
    }
}
