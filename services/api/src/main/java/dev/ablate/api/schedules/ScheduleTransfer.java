package dev.ablate.api.schedules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ablate.api.jobs.JobTransfer;
import dev.ablate.api.projects.Project;
import dev.ablate.api.sources.Sources;
import dev.ablate.protocol.Limits;
import dev.ablate.protocol.Name;
import dev.ablate.protocol.git.GitTask;
import dev.ablate.protocol.git.Source;
import dev.ablate.protocol.projects.ScheduleSettings;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Carries schedules between servers, with their references and what they have measured. */
@Service
@Transactional
public class ScheduleTransfer {
    private static final int COMMITS_PER_PART = 500;

    /** @param measured some of its commits; a schedule with many comes in several parts */
    public record ExportedSchedule(
            @NotNull String name,
            @NotNull @Valid ScheduleSettings settings,
            @Name @Nullable String pinned,
            @NotNull Source source,
            @NotNull List<@NotNull @Valid ScheduledCommit> measured) {}

    /** @param current whether it was measured by the source that the schedule was exported with */
    record ScheduledCommit(
            @NotNull @Name String commit,
            boolean twins,
            @Size(max = Limits.LABEL_CHARS) @Nullable String python,
            @NotNull UUID job,
            boolean current) {}

    private final Schedules schedules;
    private final Sources sources;
    private final JobTransfer jobs;
    private final Alarms alarms;
    private final ScheduledCommits scheduled;

    ScheduleTransfer(
            Schedules schedules, Sources sources, JobTransfer jobs, Alarms alarms, ScheduledCommits scheduled) {
        this.scheduled = scheduled;
        this.schedules = schedules;
        this.sources = sources;
        this.jobs = jobs;
        this.alarms = alarms;
    }

    public List<ExportedSchedule> export(Project project) {
        List<ExportedSchedule> parts = new ArrayList<>();
        Map<Long, JobTransfer.Ended> ended = jobs.endedIn(project);
        // The oldest comes first, as later ones take their reference from it.
        for (Schedule schedule : schedules.of(project).stream()
                .sorted(Comparator.comparingLong(Schedule::id))
                .toList()) {
            Source source = sources.find(project).orElseThrow();
            List<ScheduledCommit> measured = scheduled.of(schedule).stream()
                    .filter(entry -> ended.containsKey(entry.job()))
                    .map(entry -> new ScheduledCommit(
                            entry.commit(),
                            entry.twins(),
                            entry.python().isEmpty() ? null : entry.python(),
                            requireNonNull(ended.get(entry.job())).key(),
                            source.equals(entry.source())))
                    .toList();
            for (int start = 0; start == 0 || start < measured.size(); start += COMMITS_PER_PART) {
                parts.add(new ExportedSchedule(
                        schedule.name(),
                        schedule.settings(),
                        schedule.pinned(),
                        source,
                        measured.subList(start, Math.min(measured.size(), start + COMMITS_PER_PART))));
            }
        }
        return parts;
    }

    /** A schedule that the project has already keeps its settings. */
    public void add(Project project, ExportedSchedule exported) {
        sources.require(project);
        if (schedules.of(project).stream().noneMatch(known -> known.name().equals(exported.name()))) {
            Optional.ofNullable(exported.pinned()).ifPresent(GitTask::checkRef);
            Schedule added = schedules.put(project, exported.name(), exported.settings());
            schedules.pin(added, exported.pinned());
            alarms.set(added);
        }
        Schedule schedule = schedules.named(project, exported.name());
        for (ScheduledCommit each : exported.measured()) {
            scheduled.putIfAbsent(
                    schedule,
                    new ScheduledCommits.Entry(
                            each.commit(),
                            each.twins(),
                            requireNonNullElse(each.python(), ""),
                            jobs.idOf(project, each.job()),
                            each.current() ? exported.source() : null));
        }
    }
}
