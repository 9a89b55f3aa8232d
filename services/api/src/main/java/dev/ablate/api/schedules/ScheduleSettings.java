package dev.ablate.api.schedules;

import static java.util.Objects.requireNonNullElse;

import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.schedule.CronSchedule;
import com.github.kagkarlsson.scheduler.task.schedule.CronStyle;
import dev.ablate.api.web.Name;
import dev.ablate.api.web.Problem;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

record ScheduleSettings(
        @Schema(description = "Five fields: minute, hour, day, month, weekday") @NotNull @Name
        String cron,

        @Schema(description = "Such as Europe/Paris; UTC if left out") @Name @Nullable
        String zone,

        @Schema(description = "Patterns in which * stands for any text; the main branch if left out")
        @Size(min = 1, max = 64)
        @Nullable
        List<@NotNull @Name String> branches,

        @Schema(description = "Measures each new commit, not only the tips") @Nullable
        Boolean eachCommit,

        @Schema(
                description =
                        "The commit to measure against, resolved once; if left out, the main branch's tip at the first firing")
        @Name
        @Nullable
        String reference,

        @Schema(description = "Also measures two builds of the main branch's tip against each other") @Nullable
        Boolean noiseFloor,

        @Schema(description = "For each job") @Min(1) @Max(86_400) @Nullable
        Integer budgetSeconds,

        @Schema(description = "Only a runner with all of these takes its jobs") @Size(max = 64) @Nullable
        List<@NotNull @Name String> labels,

        @Nullable Boolean paused) {

    /** Null while it is paused. */
    @Nullable
    Instant nextAfter(Instant moment) {
        ZoneId place;
        try {
            place = ZoneId.of(requireNonNullElse(zone, "UTC"));
        } catch (DateTimeException e) {
            throw Problem.badRequest("There is no time zone '" + zone + "'. Name one such as Europe/Paris.");
        }
        if (cron.strip().split("\\s+").length != 5) {
            throw Problem.badRequest("A cron pattern has five fields: minute, hour, day, month and weekday.");
        }
        Instant next;
        try {
            next = new CronSchedule(cron, place, CronStyle.UNIX)
                    .getNextExecutionTime(ExecutionComplete.simulatedSuccess(moment));
        } catch (RuntimeException e) {
            throw Problem.badRequest("The cron pattern cannot be used: " + e.getMessage());
        }
        // For a date that never comes, the library answers with one that is a thousand years away.
        if (next.isAfter(moment.plus(Duration.ofDays(100 * 365)))) {
            throw Problem.badRequest("The cron pattern names no date that exists.");
        }
        return Boolean.TRUE.equals(paused) ? null : next;
    }
}
