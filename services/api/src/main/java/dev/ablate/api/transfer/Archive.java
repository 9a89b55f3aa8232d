package dev.ablate.api.transfer;

import dev.ablate.api.changes.ChangeState;
import dev.ablate.api.web.Limits;
import dev.ablate.api.web.Name;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;

/**
 * The parts of an exported project. The file is a zip of JSON entries, which are imported in their order:
 *
 * <pre>
 * project.json                      a {@link Manifest}
 * ancestry/N.json                   a {@link Lineage}
 * runs/N_STORED-AT-MILLIS_ORIGIN.json   an Ablate result file, of the runs that were measured or uploaded together
 * triage/N.json                     a {@link Triaged}
 * </pre>
 */
final class Archive {
    static final String FORMAT = "ablate-project";
    static final int VERSION = 1;

    record Manifest(String format, int version, String name, ExportedSettings settings) {}

    record ExportedSettings(String mainBranch, boolean publiclyReadable, Map<String, String> interpreters) {}

    /** @param measured in the order of their arrival */
    record Lineage(
            @NotNull List<@NotNull @Valid Parent> parents,
            @NotNull List<@NotNull @Valid Measured> measured) {}

    record Parent(
            @NotNull @Name String commit, @NotNull @Name String parent) {}

    record Measured(
            @NotNull @Name String branch, @NotNull @Name String commit) {}

    /** What people said of a change. Ids differ between servers, so its series is named by places in its first run. */
    record Triaged(
            @NotNull @Name String origin,
            @NotNull String target,
            int workloadPosition,
            int metricPosition,
            @NotNull @Name String branch,
            double ratio,
            @NotNull ChangeState state,
            @NotNull @Size(max = Limits.NOTE_CHARS) String note) {}

    private Archive() {}
}
