package dev.ablate.results.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** Files and streams, read within a limit. */
public final class Inputs {
    private Inputs() {}

    /** Reads a file or a pipe. The caller adds the file's name to an error. */
    public static byte[] read(Path file, int limit) {
        if (Files.isDirectory(file)) {
            throw new InputException("is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, limit, "the file");
        } catch (NoSuchFileException e) {
            throw new InputException("no such file", e);
        } catch (AccessDeniedException e) {
            throw new InputException("permission denied", e);
        } catch (IOException e) {
            throw new InputException("cannot be read: " + e.getMessage(), e);
        }
    }

    public static byte[] read(InputStream in, int limit, String what) throws IOException {
        byte[] bytes = in.readNBytes(limit + 1);
        requireWithin(bytes.length, limit, what);
        return bytes;
    }

    public static void requireWithin(long size, int limit, String what) {
        if (size > limit) {
            throw new InputException(what + " is larger than the limit of " + (limit >> 20) + " MiB");
        }
    }

    /** UTF-8, or what a byte order mark says. Despite its name, the reader asks for no XML. */
    public static Reader reader(InputStream in) throws IOException {
        return XmlStreamReader.builder().setInputStream(in).get();
    }

    public static String text(byte[] bytes) {
        try (Reader reader = reader(new ByteArrayInputStream(bytes))) {
            return IOUtils.toString(reader);
        } catch (IOException e) {
            throw new InputException("is not text: " + e.getMessage(), e);
        }
    }
}
