package dev.ablate.api;

import dev.ablate.api.database.EmbeddedDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.boot.SpringApplication;
import org.springframework.util.FileSystemUtils;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** One real PostgreSQL for all tests: a container where Docker answers, and the embedded one elsewhere. */
record TestDatabase(String url, String user, String password) {
    static final TestDatabase SHARED = start();

    private static TestDatabase start() {
        if (Boolean.getBoolean("require.docker")
                || DockerClientFactory.instance().isDockerAvailable()) {
            var container = new PostgreSQLContainer("postgres:17-alpine");
            container.start();
            return new TestDatabase(container.getJdbcUrl(), container.getUsername(), container.getPassword());
        }
        try {
            Path folder = Files.createTempDirectory("ablate-test-database");
            var database = EmbeddedDatabase.start(folder);
            // These run after the application context has closed its connections.
            SpringApplication.getShutdownHandlers().add(() -> {
                try {
                    database.close();
                    FileSystemUtils.deleteRecursively(folder);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
            return new TestDatabase(database.getJdbcUrl(), database.getUsername(), database.getPassword());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
