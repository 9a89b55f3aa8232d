package dev.ablate.api.references;

import dev.ablate.api.projects.Projects;
import dev.ablate.api.web.Paged;
import dev.ablate.api.web.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.sql.Types;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "history")
class NoiseFloorController {
    /**
     * @param floor the most that two builds of one commit differed by in the last five samples, as a fraction
     * @param run the latest of those
     */
    record NoiseFloor(
            long workload,
            String suite,
            String benchmark,
            String metric,
            String target,
            String machine,
            double floor,
            int samples,
            long run) {}

    private final Projects projects;
    private final JdbcClient jdbc;

    NoiseFloorController(Projects projects, JdbcClient jdbc) {
        this.projects = projects;
        this.jdbc = jdbc;
    }

    @GetMapping("/api/v1/projects/{project}/noise-floors")
    @Operation(summary = "Lists the series' noise floors; a difference between commits below its floor is inconclusive")
    Paged<NoiseFloor> listNoiseFloors(
            @PathVariable String project,
            @RequestParam(required = false) @Nullable Long workload,
            @Valid @ParameterObject Paging paging) {
        return paging.of(jdbc.sql("""
                select w.id as workload, w.suite, w.title as benchmark, s.metric, s.label as target,
                       s.machine_key as machine, f.floor, f.samples, f.run_id as run
                from noise_floor f join series s on s.id = f.series_id join workload w on w.id = s.workload_id
                where w.project_id = :project and w.id = coalesce(:workload, w.id)
                order by w.suite, w.title, s.is_main desc, s.id desc""")
                .param("project", projects.named(project).id())
                .param("workload", workload, Types.BIGINT)
                .query(NoiseFloor.class)
                .list());
    }
}
