package dev.ablate.api.schedules;

import static java.util.Objects.requireNonNullElse;

import dev.ablate.api.ancestry.Ancestry;
import dev.ablate.api.jobs.Job;
import dev.ablate.api.jobs.JobDone;
import dev.ablate.api.jobs.JobQueue;
import dev.ablate.api.jobs.Jobs;
import dev.ablate.api.projects.Project;
import dev.ablate.api.sources.Sources;
import dev.ablate.protocol.git.Findings;
import dev.ablate.protocol.git.GitTask;
import dev.ablate.protocol.git.GitTask.Purpose;
import dev.ablate.protocol.git.Recipe;
import dev.ablate.protocol.git.Source;
import dev.ablate.protocol.jobs.NewJob;
import dev.ablate.protocol.jobs.Task;
import dev.ablate.protocol.projects.ScheduleSettings;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Turns what a survey found into jobs, passing over what the schedule has measured. */
@Component
class Planner {
    /** Below what people ask for, which is 0 unless they say otherwise. */
    private static final int NEW_COMMITS = -10;

    private static final int BACKFILL = -20;

    private final Schedules schedules;
    private final JobQueue queue;
    private final Ancestry ancestry;
    private final ScheduledCommits scheduled;
    private final Jobs jobs;
    private final Sources sources;

    Planner(
            Schedules schedules,
            JobQueue queue,
            Ancestry ancestry,
            ScheduledCommits scheduled,
            Jobs jobs,
            Sources sources) {
        this.scheduled = scheduled;
        this.jobs = jobs;
        this.sources = sources;
        this.schedules = schedules;
        this.queue = queue;
        this.ancestry = ancestry;
    }

    @EventListener
    void plan(JobDone done) {
        GitTask git = done.task().git();
        Findings.Surveyed found =
                done.findings() == null ? null : done.findings().surveyed();
        if (git == null || git.survey() == null || found == null) {
            return;
        }
        schedules.lock(done.project(), git.survey().schedule()).ifPresent(schedule -> {
            // If the reference was edited meanwhile, this survey built another one.
            if (schedule.pinned() != null
                    || Objects.equals(git.base(), schedule.settings().reference())) {
                // The runner keeps the pinned commit, unless the repository has lost it.
                String reference = Objects.equals(git.base(), schedule.pinned())
                        ? found.reference()
                        : requireNonNullElse(schedule.pinned(), found.reference());
                schedules.pin(schedule, reference);
                new Plan(done.project(), schedule, reference).queueAll(found);
            }
        });
    }

    private final class Plan {
        private final Project project;
        private final Schedule schedule;
        private final String reference;
        private final Source source;

        Plan(Project project, Schedule schedule, String reference) {
            this.project = project;
            this.schedule = schedule;
            this.reference = reference;
            this.source = sources.find(project).orElseThrow();
        }

        void queueAll(Findings.Surveyed found) {
            for (Findings.Line line : found.branches()) {
                for (String commit : wanted(line.commits())) {
                    add(Purpose.TRACK, line.branch(), commit, NEW_COMMITS);
                }
                if (line.branch().equals(project.mainBranch())
                        && Boolean.TRUE.equals(schedule.settings().noiseFloor())) {
                    add(Purpose.TWINS, line.branch(), line.commits().get(0), NEW_COMMITS);
                }
            }
            found.backfill().forEach(commit -> add(Purpose.TRACK, project.mainBranch(), commit, BACKFILL));
        }

        /** The tip or, for each commit, all that came after the newest one that is known. */
        private List<String> wanted(List<String> line) {
            if (!Boolean.TRUE.equals(schedule.settings().eachCommit())) {
                return line.subList(0, 1);
            }
            int fresh =
                    (int) line.stream().takeWhile(commit -> !isKnown(commit)).count();
            // What lies before a schedule's first firing is left to a backfill.
            return line.subList(0, fresh == line.size() && schedule.pinned() == null ? 1 : Math.max(1, fresh));
        }

        private boolean isKnown(String commit) {
            return !scheduled.at(schedule, commit).isEmpty();
        }

        private void add(Purpose purpose, String branch, String commit, int priority) {
            GitTask git =
                    new GitTask(purpose, commit, purpose == Purpose.TWINS ? null : reference, branch, null, null, null);
            for (Recipe recipe : source.recipe().each()) {
                add(source.recipe().pythons() == null ? git : git.on(recipe.python()), branch, priority);
            }
        }

        private void add(GitTask git, String branch, int priority) {
            boolean twins = git.purpose() == Purpose.TWINS;
            String python = requireNonNullElse(git.python(), "");
            Optional<Job.JobState> state = stateOf(git.head(), twins, python);
            if (!twins && state.equals(Optional.of(Job.JobState.DONE))) {
                // It may have been measured on another branch, which this one has since been moved up to.
                ancestry.recordMeasured(project, branch, git.head());
            }
            if (state.isEmpty() && !queue.isFull(project)) {
                ScheduleSettings settings = schedule.settings();
                Task task = Task.ofGit(git, null, settings.budgetSeconds());
                long job = queue.add(
                                project, new NewJob(task, null, priority, settings.labels(), null), schedule.creator())
                        .id();
                scheduled.put(schedule, new ScheduledCommits.Entry(git.head(), twins, python, job, source));
            }
        }

        /** Of the commit's job, unless that was cancelled or lost to faults, which say nothing of the commit. */
        private Optional<Job.JobState> stateOf(String commit, boolean twins, String python) {
            return scheduled.at(schedule, commit).stream()
                    .filter(entry ->
                            entry.twins() == twins && entry.python().equals(python) && source.equals(entry.source()))
                    .findFirst()
                    .flatMap(entry -> jobs.tellingStateOf(entry.job()));
        }
    }
}
