package dev.ablate.api.projects;

import static java.util.Objects.requireNonNullElse;

import dev.ablate.api.database.Row;
import dev.ablate.api.web.Limits;
import dev.ablate.api.web.Name;
import jakarta.persistence.Entity;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.Map;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

@Entity
public class Project extends Row {
    private String name;
    private String mainBranch = "main";
    private boolean publiclyReadable;

    @JdbcTypeCode(SqlTypes.JSON)
    private Map<String, String> interpreters = Map.of();

    private Instant createdAt = Instant.now();

    protected Project() {}

    public Project(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    public String mainBranch() {
        return mainBranch;
    }

    public boolean isPubliclyReadable() {
        return publiclyReadable;
    }

    /** The Python executables that this project's jobs may name, by name. Only an admin sets them. */
    public Map<String, String> interpreters() {
        return interpreters;
    }

    void change(ProjectSettings settings) {
        mainBranch = requireNonNullElse(settings.mainBranch(), mainBranch);
        publiclyReadable = requireNonNullElse(settings.publiclyReadable(), publiclyReadable);
        interpreters = requireNonNullElse(settings.interpreters(), interpreters);
    }

    ProjectView view() {
        return new ProjectView(name, mainBranch, publiclyReadable, interpreters, createdAt);
    }

    record ProjectView(
            String name,
            String mainBranch,
            boolean publiclyReadable,
            Map<String, String> interpreters,
            Instant createdAt) {}

    /** What is left out stays as it is. */
    record ProjectSettings(
            @Name @Nullable String mainBranch,
            @Nullable Boolean publiclyReadable,
            @Nullable Map<@Name String, @NotBlank @Size(max = Limits.LABEL_CHARS) String> interpreters) {}
}
