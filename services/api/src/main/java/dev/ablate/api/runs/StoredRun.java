package dev.ablate.api.runs;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ablate.api.database.Row;
import dev.ablate.api.projects.Project;
import dev.ablate.protocol.git.Part;
import dev.ablate.results.model.Machine;
import dev.ablate.results.model.Plan;
import dev.ablate.results.model.Revision;
import dev.ablate.results.model.Run;
import dev.ablate.results.model.Target;
import dev.ablate.results.model.WorkloadResult;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** A run without its workloads, which {@link RunReader} fetches. */
@Entity
@Table(name = "run")
public class StoredRun extends Row {
    public enum RunState {
        /** Its attempt is still adding workloads. */
        OPEN,
        /** Complete, and part of its series. */
        SEALED,
        /** Complete, but measured only for another run to be compared with. It is in no series. */
        ASIDE,
        /** Its attempt was lost or cancelled. It can be read, but is in no series. */
        ABANDONED
    }

    /**
     * The facts that no query filters by.
     *
     * @param ownBranch what the run itself says, where it is filed under no branch
     */
    record Header(
            Target target,
            Machine machine,
            @Nullable Long startedAtMillis,
            @Nullable Plan plan,
            Map<String, String> metadata,
            @Nullable String ownBranch) {}

    public record RunView(
            long id,
            @Nullable Long job,
            RunState state,
            @Nullable Part part,
            Target target,
            String branch,
            String commit,
            boolean dirty,
            MachineView machine,
            Map<String, String> metadata,
            int workloads,
            int failures,
            @Nullable Instant startedAt,
            Instant createdAt) {}

    private long projectId;
    private @Nullable Long jobId;
    private String origin;

    @Enumerated(EnumType.STRING)
    private @Nullable Part part;

    @Enumerated(EnumType.STRING)
    private RunState state = RunState.OPEN;

    private String label;
    private String branch;
    private String commit;
    private boolean dirty;
    private String machineKey;

    @SuppressWarnings("unused") // Timelines read the column.
    private String harness;

    @JdbcTypeCode(SqlTypes.JSON)
    private Header header;

    private int workloads;
    private int failures;
    private Instant createdAt = Instant.now();

    protected StoredRun() {}

    StoredRun(Project project, RunWriter.@Nullable Maker job, @Nullable Part part, String origin, Run run) {
        Revision revision = requireNonNull(run.revision());
        this.projectId = project.id();
        this.jobId = job == null ? null : job.id();
        this.part = part;
        this.origin = origin;
        label = run.target().label();
        branch = part == Part.UNRELATED ? Part.NO_BRANCH : requireNonNull(revision.branch());
        commit = revision.commit();
        dirty = revision.dirty();
        machineKey = run.machine().key();
        harness = requireNonNullElse(run.target().harness(), "");
        Long startedAt = run.startedAt() == null ? null : run.startedAt().toEpochMilli();
        header = new Header(
                run.target(),
                run.machine(),
                startedAt,
                run.plan(),
                run.metadata(),
                part == Part.UNRELATED ? revision.branch() : null);
    }

    public @Nullable Long jobId() {
        return jobId;
    }

    public String label() {
        return label;
    }

    public String commit() {
        return commit;
    }

    public boolean isDirty() {
        return dirty;
    }

    /** Whether it played this part in a job from git. */
    public boolean is(Part part) {
        return this.part == part;
    }

    boolean entersSeries() {
        return part == null || part.entersSeries();
    }

    public String machineKey() {
        return machineKey;
    }

    /** Equal for runs that were measured side by side, or uploaded in one file. */
    public String origin() {
        return origin;
    }

    public Run with(List<WorkloadResult> results) {
        Revision revision = new Revision(commit, requireNonNullElse(header.ownBranch(), branch), dirty);
        return new Run(
                header.target(), header.machine(), revision, startedAt(), header.plan(), header.metadata(), results);
    }

    public RunView view() {
        return new RunView(
                id(),
                jobId,
                state,
                part,
                header.target(),
                branch,
                commit,
                dirty,
                MachineView.of(header.machine()),
                header.metadata(),
                workloads,
                failures,
                startedAt(),
                createdAt);
    }

    /** For a run that another server stored first. */
    public void backdate(Instant storedAt) {
        createdAt = storedAt;
    }

    boolean ranOn(Target other) {
        Target own = header.target();
        return Objects.equals(own.version(), other.version())
                && Objects.equals(own.harness(), other.harness())
                && Objects.equals(own.jit(), other.jit());
    }

    long projectId() {
        return projectId;
    }

    public String branch() {
        return branch;
    }

    int workloads() {
        return workloads;
    }

    void count(List<WorkloadResult> added) {
        workloads += added.size();
        failures +=
                (int) added.stream().filter(result -> result.failure() != null).count();
    }

    /** Takes it off its branch and out of its series. It stays readable. */
    void makeUnrelated() {
        header = new Header(
                header.target(), header.machine(), header.startedAtMillis(), header.plan(), header.metadata(), branch);
        part = Part.UNRELATED;
        branch = Part.NO_BRANCH;
        state = state == RunState.SEALED ? RunState.ASIDE : state;
    }

    void end(RunState end) {
        state = end;
    }

    private @Nullable Instant startedAt() {
        return header.startedAtMillis() == null ? null : Instant.ofEpochMilli(header.startedAtMillis());
    }
}
