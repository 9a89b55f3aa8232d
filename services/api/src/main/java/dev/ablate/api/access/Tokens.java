package dev.ablate.api.access;

import dev.ablate.api.projects.Project;
import java.util.Optional;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.jpa.repository.EntityGraph;
import org.springframework.data.jpa.repository.JpaRepository;

interface Tokens extends JpaRepository<Token, Long> {
    @EntityGraph(attributePaths = "project")
    Optional<Token> findByHash(String hash);

    Page<Token> findByProject(Project project, Pageable page);
}
