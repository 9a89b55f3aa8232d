package dev.ablate.results.format;

import dev.ablate.results.Results;
import dev.ablate.results.input.InputException;
import dev.ablate.results.input.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Reads a result file in any known format, and writes Ablate's own. Every fault is an {@link InputException}. */
public final class ResultFiles {
    public static final int MAX_BYTES = 64 << 20;

    private ResultFiles() {}

    public static Results read(Path file) {
        try {
            return read(Inputs.read(file, MAX_BYTES));
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    public static Results read(byte[] content) {
        try {
            return AblateFormat.read(JsonMapper.shared().readTree(content));
        } catch (JacksonException e) {
            throw InputException.syntax("JSON", e);
        }
    }

    public static byte[] toJson(Results results) {
        return AblateFormat.write(results);
    }

    /** Replaces the file in one step, so that a crash leaves the old content or the new. */
    public static void write(Results results, Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            Files.write(file, toJson(results));
            return;
        }
        Path real = Files.exists(file) ? file.toRealPath() : file;
        Path draft = real.resolveSibling(
                real.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
        try {
            Files.write(draft, toJson(results));
            Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
