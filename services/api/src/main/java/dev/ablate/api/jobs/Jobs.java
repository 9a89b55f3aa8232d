package dev.ablate.api.jobs;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

public interface Jobs extends JpaRepository<Job, Long> {
    List<Job> findByIdInOrderByIdDesc(Collection<Long> ids);

    long countByProjectIdAndState(long project, Job.JobState state);

    boolean existsByProjectIdAndKey(long project, UUID key);

    long countByState(Job.JobState state);

    @Query(nativeQuery = true, value = "select * from job where id = :id and project_id = :project for no key update")
    Optional<Job> lock(long project, long id);

    @Query(
            nativeQuery = true,
            value = "select * from job where id = (select job_id from attempt where lease = :lease) for no key update")
    Optional<Job> lockByLease(UUID lease);

    /** A project of 0 stands for any. Runners pass over each other's picks instead of waiting. */
    @Query(nativeQuery = true, value = """
            select * from job
            where state = 'QUEUED' and (:project = 0 or project_id = :project) and labels <@ cast(:labels as text[])
            order by priority desc, id limit 1 for no key update skip locked""")
    Optional<Job> lockNext(long project, String[] labels);
}
