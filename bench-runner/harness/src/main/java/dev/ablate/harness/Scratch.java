package dev.ablate.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.FileUtils;

/** A private temporary folder for the workers' scripts, tasks and sockets. */
final class Scratch implements AutoCloseable {
    /** A socket's path is limited to about 100 bytes. */
    private static final int MAX_PARENT_LENGTH = 56;

    private final Path folder;
    private final AtomicInteger files = new AtomicInteger();

    Scratch() throws IOException {
        Path usual = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
        boolean fits = usual.toString().getBytes(UTF_8).length <= MAX_PARENT_LENGTH;
        folder = Files.createTempDirectory(fits ? usual : Path.of("/tmp"), "ablate-");
        for (Path script : List.of(driver(), worker())) {
            Files.writeString(script, resource(String.valueOf(script.getFileName())));
        }
    }

    static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Scratch.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path driver() {
        return folder.resolve("ablate_driver.py");
    }

    Path worker() {
        return folder.resolve("ablate_worker.py");
    }

    /** Names are of one length: a longer argument would shift a process's memory layout. */
    Path newName(String extension) {
        return folder.resolve("%07d.%s".formatted(files.incrementAndGet(), extension));
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(folder.toFile());
    }
}
