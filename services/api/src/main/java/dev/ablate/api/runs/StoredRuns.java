package dev.ablate.api.runs;

import dev.ablate.api.projects.Project;
import dev.ablate.api.web.Problem;
import java.util.List;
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
}
