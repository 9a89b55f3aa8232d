package dev.ablate.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Plain HTTP, so that tests see what any client would. A body is bytes, JSON text, or a value to write as JSON. */
public record Client(String root, Map<String, String> headers) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public record Reply(int status, String body, java.net.http.HttpHeaders headers) {
        public JsonNode expect(int wanted) {
            assertThat(status).as(body).isEqualTo(wanted);
            return JsonMapper.shared().readTree(body);
        }

        /** The detail of the problem that this must be. */
        public String problem(int wanted) {
            JsonNode problem = expect(wanted);
            assertThat(header("Content-Type")).startsWith("application/problem+json");
            return problem.path("detail").asString();
        }

        public String header(String name) {
            return headers.firstValue(name).orElse("");
        }
    }

    /** Names and values in turn; a null value is left out. */
    public static String query(Object... pairs) {
        StringJoiner query = new StringJoiner("&", "?", "");
        for (int i = 0; i < pairs.length; i += 2) {
            if (pairs[i + 1] != null) {
                query.add(pairs[i] + "=" + URLEncoder.encode(pairs[i + 1].toString(), UTF_8));
            }
        }
        return query.toString();
    }

    public Client with(String header, String value) {
        var more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(root, more);
    }

    /** For addresses outside the API. */
    public Client atRoot() {
        return new Client(root.replace("/api/v1", ""), headers);
    }

    public Reply get(String path) {
        return send("GET", path, null);
    }

    public JsonNode read(String path) {
        return get(path).expect(200);
    }

    public byte[] download(String path) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(root + path));
        headers.forEach(request::setHeader);
        var response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        assertThat(response.statusCode()).isEqualTo(200);
        return response.body();
    }

    public Reply post(String path, Object body) {
        return send("POST", path, body);
    }

    public Reply send(String method, String path, Object body) {
        var request = HttpRequest.newBuilder(URI.create(root + path)).timeout(Duration.ofMinutes(2));
        if (body == null) {
            request.method(method, BodyPublishers.noBody());
        } else {
            byte[] bytes = body instanceof byte[] raw
                    ? raw
                    : body instanceof String text
                            ? text.getBytes(UTF_8)
                            : JsonMapper.shared().writeValueAsBytes(body);
            request.method(method, BodyPublishers.ofByteArray(bytes)).header("Content-Type", "application/json");
        }
        headers.forEach(request::setHeader);
        try {
            var response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Reply(response.statusCode(), response.body(), response.headers());
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(method + " " + path, e);
        }
    }
}
