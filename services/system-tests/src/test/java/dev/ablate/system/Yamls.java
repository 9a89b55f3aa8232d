package dev.ablate.system;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.StreamSupport;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

final class Yamls {
    private Yamls() {}

    /** The documents in a file of the checkout. */
    static List<JsonNode> read(String path) throws IOException {
        Iterable<Object> documents = new Yaml().loadAll(Files.readString(Launched.CHECKOUT.resolve(path)));
        return StreamSupport.stream(documents.spliterator(), false)
                .<JsonNode>map(JsonMapper.shared()::valueToTree)
                .toList();
    }
}
