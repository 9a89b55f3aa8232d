package dev.ablate.api.changes;

import static dev.ablate.api.Fixtures.run;
import static dev.ablate.api.Fixtures.timed;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import dev.ablate.api.ServerTest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class WebhookTest extends ServerTest {
    private static final String SECRET = "a secret of the tests";

    private record Received(String signature, byte[] body) {}

    private final List<Received> received = new CopyOnWriteArrayList<>();
    private HttpServer receiver;

    @Autowired
    private Announcements announcements;

    @Autowired
    private JdbcClient jdbc;

    @BeforeEach
    void startAReceiverThatFailsOnce() throws IOException {
        receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            received.add(new Received(
                    exchange.getRequestHeaders().getFirst("X-Ablate-Signature"),
                    exchange.getRequestBody().readAllBytes()));
            exchange.sendResponseHeaders(received.size() == 1 ? 500 : 204, -1);
            exchange.close();
        });
        receiver.start();
    }

    @AfterEach
    void stopReceiver() {
        admin.send("DELETE", project + "/webhook", null).expect(204);
        admin.get(project + "/webhook").expect(204);
        receiver.stop(0);
    }

    private void uploadCommits(int first, int last) {
        for (int i = first; i <= last; i++) {
            upload(
                    "main",
                    "c" + i,
                    "c" + (i - 1),
                    run("t", timed("w", (i < 9 ? 1 : 3) + i % 3 / 100.0), timed("v", (i < 9 ? 1 : 2) + i % 3 / 100.0)));
        }
        await().atMost(Duration.ofSeconds(60))
                .until(() -> admin.read(project + "/changes").path("settled").asBoolean());
    }

    /** Skips the wait of whatever is pending, and says how many announcements were. */
    private int sweepNow() throws InterruptedException {
        int pending = jdbc.sql("update announcement set due_at = now() where due_at is not null")
                .update();
        announcements.sweep();
        return pending;
    }

    @Test
    void aNewEventIsAnnouncedOnceForAllItsChangesSignedUntilItIsTakenAndThenNoMore() throws InterruptedException {
        String url = "http://127.0.0.1:" + receiver.getAddress().getPort() + "/hook";
        admin.send("PUT", project + "/webhook", Map.of("url", url, "secret", SECRET))
                .expect(200);
        uploadCommits(1, 16);
        assertThat(sweepNow()).isEqualTo(2);
        await().atMost(Duration.ofSeconds(30))
                .until(() -> admin.get(project + "/webhook").body().contains("answered 500"));
        assertThat(sweepNow()).isOne();
        await().atMost(Duration.ofSeconds(30))
                .until(() -> !admin.read(project + "/webhook").has("lastError"));
        uploadCommits(17, 18);
        assertThat(sweepNow()).isZero();

        assertThat(received).hasSize(2);
        Received last = received.get(1);
        JsonNode body = JsonMapper.shared().readTree(last.body());
        assertThat(Stream.of("/change/commit", "/change/benchmark", "/details/changes")
                        .map(field -> body.at(field).asString()))
                .containsExactly("c9", "w", "2");
        assertThat(last.signature()).isEqualTo("sha256=" + Announcements.sign(SECRET, last.body()));
        assertThat(admin.get(project + "/webhook").body()).doesNotContain(SECRET);
    }

    @Test
    void anAdminOfOneProjectCannotHaveTheServerCallItsOwnMachine() throws InterruptedException {
        var webhook = Map.of("url", "http://localhost:" + receiver.getAddress().getPort() + "/hook", "secret", SECRET);
        assertThat(as("admin").send("PUT", project + "/webhook", webhook).problem(403))
                .contains("whole server");

        // As if the name had stood for a public address when that admin set it.
        admin.send("PUT", project + "/webhook", webhook).expect(200);
        jdbc.sql("update webhook set may_be_internal = false where url = ?")
                .param(webhook.get("url"))
                .update();
        uploadCommits(1, 16);
        sweepNow();
        await().atMost(Duration.ofSeconds(30))
                .until(() -> admin.get(project + "/webhook").body().contains("whole server"));
        assertThat(received).isEmpty();
        jdbc.sql("update announcement set due_at = null").update();
    }

    @ParameterizedTest
    @CsvSource({
        "10.1.2.3,true",
        "172.20.0.1,true",
        "100.64.0.1,true",
        "fd12::1,true",
        "fe80::1,true",
        "::ffff:127.0.0.1,true",
        "203.0.113.7,false",
        "2001:db8::1,false"
    })
    void privateRangesAreInternal(String literal, boolean internal) throws IOException {
        assertThat(InternalHosts.isInternal(InetAddress.getByName(literal))).isEqualTo(internal);
    }

    @Test
    void theSignatureIsThatOfRfc4231() {
        assertThat(Announcements.sign("Jefe", "what do ya want for nothing?".getBytes(UTF_8)))
                .isEqualTo("5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hook", "ftp://127.0.0.1/", "http://a b"})
    void anAddressThatIsNotHttpIsRefused(String url) {
        assertThat(admin.send("PUT", project + "/webhook", Map.of("url", url, "secret", SECRET))
                        .problem(400))
                .startsWith("url ");
    }
}
