package dev.ablate.api.projects;

import dev.ablate.api.web.Problem;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;

public interface Projects extends JpaRepository<Project, Long> {
    Optional<Project> findByName(String name);

    boolean existsByPubliclyReadableTrue();

    default Project named(String name) {
        return findByName(name).orElseThrow(() -> Problem.notFound("There is no project '" + name + "'."));
    }
}
