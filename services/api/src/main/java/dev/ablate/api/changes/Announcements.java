package dev.ablate.api.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ablate.api.changes.Events.EventView;
import dev.ablate.api.projects.Project;
import dev.ablate.api.projects.Projects;
import dev.ablate.protocol.client.Proxies;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;
import tools.jackson.databind.json.JsonMapper;

/** Tells a project's webhook of each new event on its main branch, at least once. */
@Component
class Announcements {
    private static final Logger LOG = LoggerFactory.getLogger(Announcements.class);

    /** Each waits twice as long as the one before, from a minute: about four hours in all. */
    private static final int MOST_TRIES = 9;

    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    /** @param change the event's lead */
    record Announcement(String event, String project, String link, ChangeView change, EventView details) {}

    private record Due(long changeId, long projectId, String url, String secret, boolean mayBeInternal) {}

    /** Made at first use, because loading its trust store would slow every start. It follows no redirect. */
    private static final class Http {
        static final HttpClient CLIENT = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(TIMEOUT)
                .proxy(new Proxies(System.getenv()))
                .build();
    }

    private final Projects projects;
    private final JdbcClient jdbc;
    private final JsonMapper json;
    private final String publicUrl;
    private final Events events;

    Announcements(
            Projects projects,
            JdbcClient jdbc,
            JsonMapper json,
            @Value("${ablate.public-url:}") String publicUrl,
            Events events) {
        this.events = events;
        this.projects = projects;
        this.jdbc = jdbc;
        this.json = json;
        this.publicUrl = publicUrl.replaceFirst("/+$", "");
    }

    /** The wait lets a burst of uploads settle, in which a change can come and go. */
    void plan(long series, String mainBranch) {
        jdbc.sql("""
                insert into announcement (change_id, due_at)
                select c.id, now() + interval '30 seconds'
                from change c join webhook w using (project_id) join sighting g on g.change_id = c.id
                where c.series_id = ? and g.branch = ? and not g.withdrawn and c.found_at >= w.created_at
                on conflict do nothing""").params(series, mainBranch).update();
    }

    @Scheduled(fixedDelay = 5, timeUnit = TimeUnit.SECONDS)
    void sweep() throws InterruptedException {
        try {
            for (Optional<Due> due = claim(); due.isPresent(); due = claim()) {
                announce(due.get());
            }
        } catch (DataAccessException | TransactionException e) {
            LOG.warn("Could not announce changes: {}", e.getMessage());
        }
    }

    /** Books the next try first, so that no lock is held while the receiver answers, and a crash loses nothing. */
    private Optional<Due> claim() {
        return jdbc.sql("""
                update announcement a
                set tries = tries + 1, due_at = case when tries + 1 < ? then now() + 2 ^ tries * interval '1 minute' end
                from change c join webhook w using (project_id)
                where c.id = a.change_id and a.change_id = (
                    select change_id from announcement join change on id = change_id join webhook using (project_id)
                    where due_at <= now() order by due_at limit 1 for update of announcement skip locked)
                returning a.change_id, c.project_id, w.url, w.secret, w.may_be_internal""").param(MOST_TRIES).query(Due.class).optional();
    }

    private void announce(Due due) throws InterruptedException {
        Project project = projects.findById(due.projectId()).orElseThrow();
        Optional<BranchEvent> event = events.holding(project, null, due.changeId());
        if (event.isEmpty()) {
            // Withdrawn. Should it be found again, it is planned again.
            jdbc.sql("delete from announcement where change_id = ?")
                    .param(due.changeId())
                    .update();
            return;
        }
        if (!speaksFor(due, event.get())) {
            return;
        }
        EventView view = events.viewOf(project, event.get());
        String link = publicUrl + "/projects/" + project.name() + "/changes?event=" + view.id();
        String error =
                post(due, json.writeValueAsBytes(new Announcement("change", project.name(), link, view.lead(), view)));
        jdbc.sql("update webhook set last_error = ? where project_id = ?")
                .param(error)
                .param(project.id())
                .update();
        if (error == null) {
            jdbc.sql("update announcement set due_at = null where change_id = ?")
                    .param(due.changeId())
                    .update();
        }
    }

    /**
     * One change speaks for its event: one that has done so before, or else the oldest of those that are being tried. The
     * others are left with no try and none due.
     */
    private boolean speaksFor(Due due, BranchEvent event) {
        Long[] changes = event.changeIds().toArray(Long[]::new);
        long speaker = jdbc.sql("""
                select change_id from announcement where change_id = any (:changes) and tries > 0
                order by tries desc, due_at is not null, change_id limit 1""")
                .param("changes", changes)
                .query(Long.class)
                .optional()
                .orElse(due.changeId());
        jdbc.sql("""
                update announcement set tries = 0, due_at = null
                where change_id = any (:changes) and change_id <> :speaker and due_at is not null""").param("changes", changes).param("speaker", speaker).update();
        return speaker == due.changeId();
    }

    /** Returns what went wrong, or null. */
    private static @Nullable String post(Due due, byte[] body) throws InterruptedException {
        // A name may have come to stand for another address since it was set.
        if (!due.mayBeInternal() && InternalHosts.holds(URI.create(due.url()))) {
            return InternalHosts.REFUSAL;
        }
        HttpRequest request = HttpRequest.newBuilder(URI.create(due.url()))
                .timeout(TIMEOUT)
                .header("Content-Type", "application/json")
                .header("X-Ablate-Signature", "sha256=" + sign(due.secret(), body))
                .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        try {
            // The answer's body is never read, so a receiver cannot hold this thread by dragging it out.
            HttpResponse<InputStream> response = Http.CLIENT.send(request, HttpResponse.BodyHandlers.ofInputStream());
            response.body().close();
            return response.statusCode() / 100 == 2 ? null : "The receiver answered " + response.statusCode() + ".";
        } catch (IOException | IllegalArgumentException e) {
            return "The receiver could not be reached.";
        }
    }

    static String sign(String secret, byte[] body) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), mac.getAlgorithm()));
            return HexFormat.of().formatHex(mac.doFinal(body));
        } catch (GeneralSecurityException e) {
            throw new AssertionError("every JDK has HMAC-SHA256", e);
        }
    }
}
