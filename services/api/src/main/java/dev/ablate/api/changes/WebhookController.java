package dev.ablate.api.changes;

import dev.ablate.api.projects.Project;
import dev.ablate.api.projects.Projects;
import dev.ablate.api.projects.Viewer;
import dev.ablate.api.web.Problem;
import dev.ablate.api.web.Versions;
import dev.ablate.protocol.Limits;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/projects/{project}/webhook")
@Tag(name = "changes")
class WebhookController {
    record NewWebhook(
            @NotNull
            @Size(max = Limits.LABEL_CHARS)
            @Pattern(regexp = "https?://.+", message = "must start with http:// or https://")
            String url,

            @NotNull @Size(min = 16, max = Limits.NAME_CHARS)
            String secret) {}

    /** @param lastError why the last delivery failed, if it did */
    record WebhookView(String url, @Nullable String lastError, String version) {}

    private final Projects projects;
    private final Webhooks webhooks;

    WebhookController(Projects projects, Webhooks webhooks) {
        this.webhooks = webhooks;
        this.projects = projects;
    }

    @GetMapping
    @Operation(summary = "Gives the project's webhook, without its secret")
    @ApiResponse(responseCode = "200", description = "OK")
    @ApiResponse(responseCode = "204", description = "It has none", content = @Content)
    ResponseEntity<WebhookView> getWebhook(@PathVariable String project) {
        return webhooks.findById(projects.named(project).id())
                .map(Webhook::view)
                .map(ResponseEntity::ok)
                .orElseGet(() -> ResponseEntity.noContent().build());
    }

    @PutMapping
    @Operation(summary = "Sets where new changes on the main branch are announced")
    @Transactional
    WebhookView setWebhook(
            @AuthenticationPrincipal Viewer caller,
            @PathVariable String project,
            @Parameter(description = Versions.PARAMETER) @RequestParam(required = false) @Nullable String ifVersion,
            @Valid @RequestBody NewWebhook webhook) {
        try {
            HttpRequest.newBuilder(URI.create(webhook.url())).build();
        } catch (IllegalArgumentException e) {
            throw Problem.badRequest("url is not a valid address: " + e.getMessage());
        }
        boolean trusted = caller.isTrustedWithSharedRunners();
        if (!trusted && InternalHosts.holds(URI.create(webhook.url()))) {
            throw Problem.forbidden(InternalHosts.REFUSAL);
        }
        Project found = projects.lockNamed(project);
        Optional<Webhook> before = webhooks.findById(found.id());
        Versions.check(ifVersion, before.map(Webhook::url).orElse(null));
        Webhook stored = before.orElseGet(() -> new Webhook(found));
        stored.aim(webhook.url(), webhook.secret(), trusted);
        return webhooks.save(stored).view();
    }

    @DeleteMapping
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Removes the project's webhook")
    void removeWebhook(@PathVariable String project) {
        webhooks.deleteById(projects.named(project).id());
    }
}
