package dev.ablate.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A server, through plain HTTP. */
record Api(String url, String token) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    Map<String, String> environment() {
        return Map.of("ABLATE_URL", url, "ABLATE_TOKEN", token);
    }

    JsonNode get(String path) throws IOException, InterruptedException {
        return send(request(path));
    }

    JsonNode post(String path, Object body) throws IOException, InterruptedException {
        return send("POST", path, body);
    }

    JsonNode put(String path, Object body) throws IOException, InterruptedException {
        return send("PUT", path, body);
    }

    JsonNode patch(String path, Object body) throws IOException, InterruptedException {
        return send("PATCH", path, body);
    }

    private JsonNode send(String method, String path, Object body) throws IOException, InterruptedException {
        byte[] bytes = body instanceof String text
                ? text.getBytes(UTF_8)
                : JsonMapper.shared().writeValueAsBytes(body);
        return send(request(path)
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofByteArray(bytes)));
    }

    /** Asks until the answer satisfies, through any time in which the server is away. */
    JsonNode awaitAnswer(String path, Predicate<JsonNode> wanted) {
        return await().atMost(Launched.PATIENCE)
                .pollInterval(Duration.ofMillis(200))
                .ignoreExceptionsInstanceOf(IOException.class)
                .until(() -> get(path), wanted);
    }

    JsonNode awaitEnd(String job) {
        return awaitAnswer(job, found -> found.has("endedAt"));
    }

    /** Queues the least job that still measures, and gives its path. */
    String queueSnippet(String project) throws IOException, InterruptedException {
        String jobs = "/projects/" + project + "/jobs";
        var task = Map.of("snippet", Map.of("statement", "x = 1"), "budgetSeconds", 1);
        return jobs + "/" + post(jobs, Map.of("task", task)).path("id");
    }

    void assertDone(String job) {
        JsonNode ended = awaitEnd(job);
        assertThat(ended.path("state").asString()).as("%s", ended).isEqualTo("done");
    }

    static List<String> column(JsonNode items, String field) {
        return items.valueStream().map(item -> item.path(field).asString()).toList();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url + "/api/v1" + path))
                .header("Authorization", "Bearer " + token)
                .timeout(Launched.PATIENCE);
    }

    /** @throws IOException if the server or its database is away */
    private static JsonNode send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() == 503) {
            throw new IOException(response.body());
        }
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 299);
        return JsonMapper.shared().readTree(response.body());
    }
}
