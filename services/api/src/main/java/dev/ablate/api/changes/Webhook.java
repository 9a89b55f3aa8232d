package dev.ablate.api.changes;

import dev.ablate.api.projects.Project;
import dev.ablate.api.web.Versions;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import org.jspecify.annotations.Nullable;

/** Where a project's new changes are announced. */
@Entity
class Webhook {
    @Id
    @SuppressWarnings("unused") // It is only looked up by this.
    private long projectId;

    private String url = "";

    @SuppressWarnings("unused") // Announcements read the column.
    private String secret = "";

    @SuppressWarnings("unused") // Announcements read the column.
    private boolean mayBeInternal;

    private @Nullable String lastError;

    protected Webhook() {}

    Webhook(Project project) {
        projectId = project.id();
    }

    void aim(String newUrl, String newSecret, boolean trusted) {
        mayBeInternal = trusted;
        url = newUrl;
        secret = newSecret;
        lastError = null;
    }

    WebhookController.WebhookView view() {
        return new WebhookController.WebhookView(url, lastError, Versions.of(url));
    }

    String url() {
        return url;
    }
}
