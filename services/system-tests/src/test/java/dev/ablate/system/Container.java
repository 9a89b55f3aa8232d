package dev.ablate.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * What a deployment's file says to run.
 *
 * @param volumes the folders that can be written to
 */
record Container(List<String> command, Map<String, String> environment, List<String> volumes) {
    /** Compose's ${NAME:?message} and ${NAME:-default}, innermost first. */
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+):([-?])([^${}]*)}");

    static Container ofCompose(JsonNode service, Map<String, String> variables) throws IOException {
        Map<String, String> environment = new HashMap<>();
        service.path("environment")
                .forEachEntry((name, value) -> environment.put(name, interpolate(value.asString(), variables)));
        List<String> volumes = texts(service.path("volumes")).stream()
                .map(volume -> volume.replaceFirst(".*:", ""))
                .toList();
        return of(service, texts(service.path("command")), environment, volumes);
    }

    /** @param stores the cluster's secrets and config maps, by name */
    static Container ofKubernetes(JsonNode container, Map<String, Map<String, String>> stores) throws IOException {
        Map<String, String> environment = new HashMap<>();
        container
                .path("envFrom")
                .forEach(from ->
                        environment.putAll(stores.get(from.findValue("name").asString())));
        for (JsonNode variable : container.path("env")) {
            JsonNode secret = variable.at("/valueFrom/secretKeyRef");
            environment.put(
                    variable.path("name").asString(),
                    secret.isMissingNode()
                            ? variable.path("value").asString()
                            : stores.get(secret.path("name").asString())
                                    .get(secret.path("key").asString()));
        }
        List<String> volumes = container.path("volumeMounts").findValuesAsString("mountPath");
        return container.has("command")
                ? new Container(texts(container.path("command")), Map.copyOf(environment), volumes)
                : of(container, texts(container.path("args")), environment, volumes);
    }

    /** Adds the Dockerfile's entry point and home folder, for an image that it builds. */
    private static Container of(
            JsonNode described, List<String> arguments, Map<String, String> environment, List<String> volumes)
            throws IOException {
        List<String> command = new ArrayList<>();
        if (described.path("image").asString().startsWith("ablate-")) {
            List<String> entry = texts(JsonMapper.shared().readTree(inDockerfile("ENTRYPOINT (.*)")));
            command.addAll(entry.subList(entry.indexOf("--") + 1, entry.size()));
            environment.putIfAbsent("HOME", inDockerfile("\\bHOME=(\\S+)"));
            assertThat(volumes).contains(environment.get("HOME"), "/tmp");
        }
        command.addAll(arguments);
        return new Container(command, Map.copyOf(environment), volumes);
    }

    /** The value that follows an option. */
    String option(String name) {
        return command.get(command.indexOf(name) + 1);
    }

    Container map(UnaryOperator<String> change) {
        Map<String, String> changed = new HashMap<>(environment);
        changed.replaceAll((name, value) -> change.apply(value));
        return new Container(command.stream().map(change).toList(), changed, volumes);
    }

    static String interpolate(String text, Map<String, String> variables) {
        Matcher found = VARIABLE.matcher(text);
        if (!found.find()) {
            return text;
        }
        String value = variables.getOrDefault(found.group(1), found.group(2).equals("-") ? found.group(3) : null);
        assertThat(value).as(found.group()).isNotNull();
        return interpolate(text.substring(0, found.start()) + value + text.substring(found.end()), variables);
    }

    static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asString).toList();
    }

    private static String inDockerfile(String pattern) throws IOException {
        Matcher found = Pattern.compile(pattern).matcher(Files.readString(Launched.CHECKOUT.resolve("Dockerfile")));
        assertThat(found.find()).as(pattern).isTrue();
        return found.group(1);
    }
}
