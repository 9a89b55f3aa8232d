package dev.ablate.fork;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** How long the thread that made this has waited for a CPU. Only Linux says; elsewhere that stays 0. */
final class RunQueue {
    private final byte[] buffer = new byte[80];
    private @Nullable RandomAccessFile statistics;

    RunQueue() {
        try {
            statistics = new RandomAccessFile("/proc/thread-self/schedstat", "r");
        } catch (IOException e) {
            statistics = null;
        }
    }

    long waitedNanos() {
        if (statistics == null) {
            return 0;
        }
        try {
            statistics.seek(0);
            return Long.parseLong(
                    new String(buffer, 0, statistics.read(buffer), StandardCharsets.ISO_8859_1).split(" ")[1]);
        } catch (IOException e) {
            statistics = null;
            return 0;
        }
    }
}
