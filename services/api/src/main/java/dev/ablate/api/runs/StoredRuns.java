package dev.ablate.api.runs;

import dev.ablate.api.projects.Project;
import dev.ablate.api.web.Problem;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.JpaSpecificationExecutor;
import org.springframework.data.jpa.repository.Query;

public interface StoredRuns extends JpaRepository<StoredRun, Long>, JpaSpecificationExecutor<StoredRun> {
    List<StoredRun> findByOriginOrderById(String origin);

    /** Newest first. */
    @Query(
            nativeQuery = true,
            value =
                    "select * from run where project_id = :project and commit = :commit and state = 'SEALED' order by id desc")
    List<StoredRun> sealedAt(long project, String commit);

    default StoredRun in(Project project, long id) {
        return findById(id)
                .filter(run -> run.projectId() == project.id())
                .orElseThrow(() -> Problem.notFound("There is no run " + id + " in project '" + project.name() + "'."));
    }

    /** Those of jobs that were not from git, and so are filed under Ablate's own commit. */
    List<StoredRun> findByProjectIdAndJobIdNotNullAndPartNull(long project);

    boolean existsByProjectIdAndCommit(long project, String commit);

    @Query(
            nativeQuery = true,
            value =
                    "select distinct commit from run where project_id = :project and starts_with(commit, :prefix) order by commit limit 2")
    List<String> twoCommitsStartingWith(long project, String prefix);

    /** The last of these commits with a sealed run on the target and machine, and one on {@code beside}. Null stands for any. */
    @Query(nativeQuery = true, value = """
            select sha from unnest(cast(:commits as text[])) with ordinality line (sha, n)
            where exists (
                select from run where project_id = :project and commit = sha and state = 'SEALED'
                  and label = coalesce(:target, label) and machine_key = coalesce(:machine, machine_key))
              and exists (
                select from run where project_id = :project and commit = sha and state = 'SEALED' and label = coalesce(:beside, label))
            order by n desc limit 1""")
    Optional<String> lastMeasured(
            long project, String[] commits, @Nullable String target, @Nullable String beside, @Nullable String machine);

    /** Whether the project's series are all of uploads, none of them of this commit. */
    @Query(nativeQuery = true, value = """
            select coalesce(bool_and(job_id is null and commit <> :commit), false) from run
            where project_id = :project and state = 'SEALED'""")
    boolean holdsOnlyUploadsApartFrom(long project, String commit);

    /** Those of these runs that a job from git measured. */
    @Query(
            nativeQuery = true,
            value = "select id from run where id = any (cast(:ids as bigint[])) and part is not null")
    Set<Long> fromGitAmong(Long[] ids);
}
