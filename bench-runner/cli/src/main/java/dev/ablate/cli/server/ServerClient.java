package dev.ablate.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.ablate.cli.CommandException;
import dev.ablate.cli.Console;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The API, for commands. A refusal ends the command with the server's own words. */
public final class ServerClient {
    private static final String DEFAULT_URL = "http://127.0.0.1:8080";
    private static final int TRIES = 4;

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();
    private final URI url;
    private final String token;

    ServerClient(URI url, String token) {
        this.url = url;
        this.token = token;
    }

    /** The server at {@code ABLATE_URL}, with {@code ABLATE_TOKEN}. */
    public static ServerClient of(Console console) {
        return new ServerClient(urlOf(console), tokenOf(console));
    }

    static URI urlOf(Console console) {
        String given = console.environment().getOrDefault("ABLATE_URL", "").strip();
        String text = given.isEmpty() ? DEFAULT_URL : given.replaceFirst("/+$", "");
        if (!text.matches("https?://[^\\s/?#]+(/[^\\s?#]*)?")) {
            throw CommandException.unusable("ABLATE_URL must look like " + DEFAULT_URL + ", not '" + given + "'");
        }
        return URI.create(text);
    }

    static String tokenOf(Console console) {
        String token = console.environment().getOrDefault("ABLATE_TOKEN", "").strip();
        if (!token.matches("\\p{Graph}+")) {
            throw CommandException.unusable(
                    "set ABLATE_TOKEN to a token; under 'ablate up' the admin's is in the data folder's file 'token'");
        }
        return token;
    }

    /** Text as one segment of a path, or as a value in a query. */
    public static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    public URI url() {
        return url;
    }

    /** @param path under {@code /api/v1} */
    public JsonNode get(String path) throws InterruptedException {
        return send(request(path).build(), TRIES);
    }

    public JsonNode post(String path, byte[] json) throws InterruptedException {
        return send(posting(path, json), 1);
    }

    /** @param body a value to write as JSON */
    public JsonNode call(String method, String path, Object body) throws InterruptedException {
        byte[] json = JsonMapper.shared().writeValueAsBytes(body);
        return send(
                request(path)
                        .header("Content-Type", "application/json")
                        .method(method, HttpRequest.BodyPublishers.ofByteArray(json))
                        .build(),
                method.equals("POST") ? 1 : TRIES);
    }

    /** For a request that changes nothing when repeated: it is tried again while the server restarts. */
    public JsonNode postRepeatable(String path, byte[] json) throws InterruptedException {
        return send(posting(path, json), TRIES);
    }

    JsonNode patch(String path, byte[] json) throws InterruptedException {
        return send(
                request(path)
                        .header("Content-Type", "application/json")
                        .method("PATCH", HttpRequest.BodyPublishers.ofByteArray(json))
                        .build(),
                TRIES);
    }

    boolean exists(String path) throws InterruptedException {
        return exchange(request(path).build(), TRIES, HttpResponse.BodyHandlers.discarding())
                        .statusCode()
                != 404;
    }

    void download(String path, Path file) throws IOException, InterruptedException {
        int status = exchange(request(path).build(), 1, HttpResponse.BodyHandlers.ofFile(file))
                .statusCode();
        if (status != 200) {
            throw refusal(status, parse(status, Files.readAllBytes(file)));
        }
    }

    boolean isHealthy() throws InterruptedException {
        try {
            HttpRequest request = HttpRequest.newBuilder(URI.create(url + "/actuator/health"))
                    .timeout(Duration.ofSeconds(10))
                    .build();
            return http.send(request, HttpResponse.BodyHandlers.discarding()).statusCode() == 200;
        } catch (IOException e) {
            return false;
        }
    }

    private HttpRequest posting(String path, byte[] json) {
        return request(path)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(json))
                .build();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url + "/api/v1" + path))
                .header("Authorization", "Bearer " + token)
                .timeout(Duration.ofMinutes(5));
    }

    private JsonNode send(HttpRequest request, int tries) throws InterruptedException {
        HttpResponse<byte[]> response = exchange(request, tries, HttpResponse.BodyHandlers.ofByteArray());
        JsonNode body = parse(response.statusCode(), response.body());
        if (response.statusCode() / 100 != 2) {
            throw refusal(response.statusCode(), body);
        }
        return body;
    }

    private <T> HttpResponse<T> exchange(HttpRequest request, int tries, HttpResponse.BodyHandler<T> handler)
            throws InterruptedException {
        for (int tried = 1; ; tried++) {
            try {
                HttpResponse<T> response = http.send(request, handler);
                if (response.statusCode() < 502 || tried == tries) {
                    return response;
                }
            } catch (IOException e) {
                if (tried == tries) {
                    throw CommandException.unusable(
                            "cannot reach " + url + ": " + requireNonNullElse(e.getMessage(), "nothing answers there"));
                }
            }
            Thread.sleep(250L << tried);
        }
    }

    private JsonNode parse(int status, byte[] body) {
        try {
            return JsonMapper.shared().readTree(body);
        } catch (JacksonException e) {
            throw CommandException.unusable(url + " answered " + status + " without JSON; is it an Ablate server?");
        }
    }

    private static CommandException refusal(int status, JsonNode problem) {
        return CommandException.unusable(
                "the server answered " + status + ": " + problem.path("detail").asString("no reason given"));
    }
}
