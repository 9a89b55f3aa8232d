package dev.ablate.api.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ablate.api.web.Limits;
import dev.ablate.api.web.Problem;
import dev.ablate.results.Results;
import dev.ablate.results.Revision;
import dev.ablate.results.Run;
import dev.ablate.results.WorkloadResult;

/** What the server asks of results beyond their being well-formed. */
final class RunChecks {
    /** A label is part of an index entry, which holds about 2,700 bytes. */
    private static final int TARGET_BYTES = 2000;

    private RunChecks() {}

    static void check(Results results) {
        long series = 0;
        for (Run run : results.runs()) {
            Revision revision = run.revision();
            if (revision == null || revision.branch() == null) {
                throw Problem.badRequest("Every run needs a branch and a commit.");
            }
            checkLength("A commit", revision.commit(), Limits.NAME_CHARS);
            checkLength("A branch", revision.branch(), Limits.NAME_CHARS);
            checkLength("A machine's description", run.machine().key(), Limits.LABEL_CHARS);
            if (run.target().label().getBytes(UTF_8).length > TARGET_BYTES) {
                throw Problem.badRequest("A target's label passes the limit of " + TARGET_BYTES + " bytes.");
            }
            if (run.startedAt() != null && Math.abs(run.startedAt().getEpochSecond()) > Long.MAX_VALUE / 1000 - 1) {
                throw Problem.badRequest("A run's date is out of range.");
            }
            for (WorkloadResult result : run.workloads()) {
                checkLength(
                        "A workload's name",
                        result.workload().suite() + result.workload().title(),
                        Limits.LABEL_CHARS);
                series += Math.max(1, result.measurements().size());
            }
        }
        if (series > Limits.SERIES_PER_UPLOAD || results.runs().size() > Limits.RUNS_PER_UPLOAD) {
            throw Problem.badRequest("The file passes the limit of " + Limits.SERIES_PER_UPLOAD + " series or "
                    + Limits.RUNS_PER_UPLOAD + " runs.");
        }
    }

    private static void checkLength(String what, String text, int limit) {
        if (text.length() > limit) {
            throw Problem.badRequest(what + " passes the limit of " + limit + " characters.");
        }
    }
}
