package dev.ablate.api.sources;

import dev.ablate.api.projects.Project;
import dev.ablate.api.web.Problem;
import dev.ablate.results.git.Source;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

@Service
public class Sources {
    private final JdbcClient jdbc;
    private final JsonMapper json;

    Sources(JdbcClient jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    public Optional<Source> find(Project project) {
        return jdbc.sql("select settings from source where project_id = ?")
                .param(project.id())
                .query((row, unused) -> json.readValue(row.getString(1), Source.class))
                .optional();
    }

    public void require(Project project) {
        if (find(project).isEmpty()) {
            throw Problem.conflict(
                    "Project '" + project.name() + "' has no repository. An admin sets one, as with 'ablate track'.");
        }
    }

    void set(Project project, Source source) {
        jdbc.sql(
                        "insert into source values (?, ?::jsonb) on conflict (project_id) do update set settings = excluded.settings")
                .params(project.id(), json.writeValueAsString(source))
                .update();
    }
}
