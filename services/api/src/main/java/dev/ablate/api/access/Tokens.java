package dev.ablate.api.access;

import dev.ablate.api.projects.Project;
import java.util.Optional;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

interface Tokens extends JpaRepository<Token, Long> {
    /** Every request asks this, and with an entity graph Hibernate would plan the query anew each time. */
    @Query("select token from Token token left join fetch token.project where token.hash = :hash")
    Optional<Token> findByHash(String hash);

    Page<Token> findByProject(Project project, Pageable page);
}
