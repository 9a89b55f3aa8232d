package dev.ablate.api.sources;

import dev.ablate.api.projects.Projects;
import dev.ablate.api.web.Limits;
import dev.ablate.api.web.Problem;
import dev.ablate.results.git.Source;
import dev.ablate.results.recipe.Recipe;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.regex.Pattern;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/projects/{project}/source")
@Tag(name = "projects")
class SourceController {
    private static final Pattern ADDRESS =
            Pattern.compile("(/|(https?|ssh|git|file)://(?!-)|\\w[\\w.-]*(@\\w[\\w.-]*)?:(?!:|//))\\P{Cntrl}+");
    private static final Pattern CREDENTIALS = Pattern.compile("https?://[^/]*@.*|\\w+://[^/]*:[^/]*@.*");

    private final Projects projects;
    private final Sources sources;

    SourceController(Projects projects, Sources sources) {
        this.projects = projects;
        this.sources = sources;
    }

    @GetMapping
    @Operation(summary = "Gives the project's repository, suite and recipe")
    @ApiResponse(responseCode = "200", description = "OK")
    @ApiResponse(responseCode = "204", description = "It has none", content = @Content)
    ResponseEntity<Source> getSource(@PathVariable String project) {
        return sources.find(projects.named(project))
                .map(ResponseEntity::ok)
                .orElseGet(() -> ResponseEntity.noContent().build());
    }

    @PutMapping
    @Operation(summary = "Sets the project's repository, suite and recipe; runners will run that repository's code")
    Source setSource(@PathVariable String project, @RequestBody Source source) {
        if (source.repository() == null
                || source.suite() == null
                || source.suite().isBlank()
                || source.recipe() == null) {
            throw Problem.badRequest("A source needs a repository, a suite and a recipe.");
        }
        if (source.repository().length() > Limits.LABEL_CHARS
                || !ADDRESS.matcher(source.repository()).matches()) {
            throw Problem.badRequest("The repository must be an https, ssh, git or file address, or an absolute path.");
        }
        if (CREDENTIALS.matcher(source.repository()).matches()) {
            throw Problem.badRequest(
                    "Every reader of the project would see the credentials in that address. Give them to git on the runners instead.");
        }
        Recipe.requireInside("suite", source.suite());
        source.recipe().checked();
        sources.set(projects.named(project), source);
        return source;
    }
}
