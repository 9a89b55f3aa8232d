package dev.ablate.api.sources;

import dev.ablate.api.projects.CodeChoices;
import dev.ablate.api.projects.Project;
import dev.ablate.api.projects.Viewer;
import dev.ablate.api.web.Problem;
import dev.ablate.protocol.Limits;
import dev.ablate.protocol.git.Recipe;
import dev.ablate.protocol.git.Source;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;

@Service
public class Sources {
    private static final Pattern ADDRESS =
            Pattern.compile("(/|(https?|ssh|git|file)://(?!-)|\\w[\\w.-]*(@\\w[\\w.-]*)?:(?!:|//))\\P{Cntrl}+");
    private static final Pattern CREDENTIALS = Pattern.compile("https?://[^/]*@.*|\\w+://[^/]*:[^/]*@.*");

    private final StoredSources stored;
    private final CodeChoices code;
    private final ApplicationEventPublisher events;

    Sources(StoredSources stored, CodeChoices code, ApplicationEventPublisher events) {
        this.events = events;
        this.code = code;
        this.stored = stored;
    }

    public Optional<Source> find(Project project) {
        return find(project.id());
    }

    public Optional<Source> find(long project) {
        return stored.findById(project).map(StoredSource::settings);
    }

    /** The ids of the projects that have one. */
    public List<Long> projects() {
        return stored.findAll().stream().map(StoredSource::projectId).toList();
    }

    public void require(Project project) {
        if (find(project).isEmpty()) {
            throw Problem.conflict(
                    "Project '" + project.name() + "' has no repository. An admin sets one, as with 'ablate track'.");
        }
    }

    /** @param project locked by the present transaction */
    public void set(Viewer caller, Project project, Source source) {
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
        Optional<Source> before = find(project);
        if (!before.equals(Optional.of(source))) {
            code.allow(caller, project, "a repository's code");
            stored.save(new StoredSource(project, source));
        }
        if (before.isEmpty()) {
            events.publishEvent(new FirstSourceSet(project));
        }
    }
}
