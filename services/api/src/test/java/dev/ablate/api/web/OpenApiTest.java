package dev.ablate.api.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ablate.api.ServerTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class OpenApiTest extends ServerTest {
    private static final Path COMMITTED = Path.of("openapi.json");

    @Test
    void theCommittedDocumentIsTheServers() throws IOException {
        String served = nobody().get("/openapi").body() + "\n";
        if (Boolean.getBoolean("openapi.update")) {
            Files.writeString(COMMITTED, served);
        }
        assertThat(COMMITTED)
                .as("rewrite it with: mvn test -pl services/api -am -Dopenapi.update")
                .usingCharset(UTF_8)
                .hasContent(served);
    }
}
