package dev.ablate.api.runs;

import dev.ablate.api.web.Limits;
import dev.ablate.results.Results;
import dev.ablate.results.format.ResultFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Semaphore;
import java.util.function.BiFunction;
import org.springframework.stereotype.Component;

/**
 * Reads result files from requests within a bounded amount of memory. A file takes several times its size to parse, so
 * bodies wait on disk, where a slow sender holds nobody up, and are parsed a few at a time.
 */
@Component
public class ResultBodies {
    private static final int GZIP_FIRST_BYTE = 0x1f;

    private final Semaphore bytesInMemory = new Semaphore(Limits.UPLOAD_BYTES, true);

    /** @param use takes the file's bytes and its results, and lets go of both before it returns */
    public <T> T read(InputStream body, BiFunction<byte[], Results, T> use) throws IOException {
        try (FileChannel spool = FileChannel.open(
                Files.createTempFile("ablate-upload", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            int size = (int) body.transferTo(Channels.newOutputStream(spool));
            // A compressed file could unpack to any size.
            int weight =
                    Channels.newInputStream(spool.position(0)).read() == GZIP_FIRST_BYTE ? Limits.UPLOAD_BYTES : size;
            bytesInMemory.acquireUninterruptibly(weight);
            try {
                byte[] file = Channels.newInputStream(spool.position(0)).readNBytes(size);
                return use.apply(file, ResultFiles.read(file));
            } finally {
                bytesInMemory.release(weight);
            }
        }
    }
}
