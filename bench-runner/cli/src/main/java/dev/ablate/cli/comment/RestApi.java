package dev.ablate.cli.comment;

import static java.util.Objects.requireNonNullElse;

import dev.ablate.cli.CommandException;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** GitHub's or GitLab's API. The token goes to its address alone: no redirect or link is followed. */
final class RestApi {
    private static final Duration TIME_LIMIT = Duration.ofMinutes(1);

    private record Answer(int status, JsonNode body, boolean hasNextPage) {}

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIME_LIMIT)
            .build();
    private final String address;
    private final Map<String, String> headers;
    private final String ifRefused;

    /** @param ifRefused what to do about a token that is not allowed to comment */
    RestApi(String address, Map<String, String> headers, String ifRefused) {
        if (!headers.values().stream().allMatch(value -> value.matches("\\p{Print}+"))) {
            throw CommandException.unusable(
                    "the token has characters that no token has: check how the CI's secret was pasted");
        }
        this.address = address.replaceFirst("/+$", "");
        this.headers = headers;
        this.ifRefused = ifRefused;
    }

    /** A missing node if the service refuses. */
    JsonNode tryGet(String path) throws InterruptedException {
        Answer answer = exchange("GET", path, null);
        return answer.status() == 200 ? answer.body() : MissingNode.getInstance();
    }

    /** The first such item of a list, on any of its pages. */
    Optional<JsonNode> find(String path, Predicate<JsonNode> wanted) throws InterruptedException {
        for (int page = 1; ; page++) {
            Answer answer = accepted(
                    exchange("GET", path + (path.contains("?") ? "&" : "?") + "per_page=100&page=" + page, null));
            Optional<JsonNode> found =
                    answer.body().valueStream().filter(wanted).findFirst();
            if (found.isPresent() || !answer.hasNextPage() || answer.body().isEmpty()) {
                return found;
            }
        }
    }

    void send(String method, String path, Map<String, String> body) throws InterruptedException {
        accepted(exchange(method, path, body));
    }

    private Answer accepted(Answer answer) {
        if (answer.status() / 100 == 2) {
            return answer;
        }
        String message = answer.body().path("message").asString("").replaceAll("\\p{Cc}", " ");
        boolean refused = answer.status() == 401 || answer.status() == 403 || answer.status() == 404;
        throw CommandException.unusable(address + " answered with status " + answer.status()
                + (message.isEmpty() ? "" : " (" + message + ")") + (refused ? ". " + ifRefused : ""));
    }

    private Answer exchange(String method, String path, @Nullable Object body) throws InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address + path))
                .timeout(TIME_LIMIT)
                .header("Content-Type", "application/json")
                .method(
                        method,
                        body == null
                                ? BodyPublishers.noBody()
                                : BodyPublishers.ofByteArray(JsonMapper.shared().writeValueAsBytes(body)));
        headers.forEach(request::header);
        try {
            HttpResponse<byte[]> response = http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            boolean hasNextPage = response.headers()
                            .firstValue("Link")
                            .orElse("")
                            .contains("rel=\"next\"")
                    || !response.headers().firstValue("X-Next-Page").orElse("").isBlank();
            return new Answer(response.statusCode(), parse(response), hasNextPage);
        } catch (IOException e) {
            throw CommandException.unusable("cannot reach " + address + " ("
                    + requireNonNullElse(e.getMessage(), "no connection") + "). Check the address and https_proxy.");
        }
    }

    private JsonNode parse(HttpResponse<byte[]> response) {
        try {
            return JsonMapper.shared().readTree(response.body());
        } catch (JacksonException e) {
            if (response.statusCode() / 100 == 2) {
                throw CommandException.unusable(address + " did not answer with JSON: is that the address of the API?");
            }
            return MissingNode.getInstance();
        }
    }
}
