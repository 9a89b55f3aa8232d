package dev.ablate.results.format;

import java.io.IOException;
import java.io.Reader;
import org.apache.commons.io.IOUtils;

/**
 * What one pass in constant memory tells of a text that is not JSON.
 *
 * @param bytesToParse the most memory that it takes as a pystats dump
 */
record Skimmed(boolean startsLikeJson, boolean mayBeDump, long bytesToParse) {
    private static final int CHUNK_CHARS = 1 << 16;

    /** Longer than the start of a line that marks a dump. */
    private static final int OVERLAP_CHARS = 256;

    private static final int CHARACTER_BYTES = 10;
    private static final int LINE_BYTES = 250;

    static Skimmed of(Reader reader) throws IOException {
        char[] buffer = new char[CHUNK_CHARS];
        String start = "";
        String overlap = "";
        boolean mayBeDump = false;
        long bytes = 0;
        for (int count; (count = IOUtils.read(reader, buffer)) > 0; ) {
            String chunk = new String(buffer, 0, count);
            start = start.isEmpty() ? chunk.stripLeading() : start;
            mayBeDump = mayBeDump || Pystats.isDump(overlap + chunk);
            overlap = chunk.substring(Math.max(0, count - OVERLAP_CHARS));
            bytes += (long) CHARACTER_BYTES * count + LINE_BYTES * chunk.lines().count();
        }
        return new Skimmed(start.startsWith("{") || start.startsWith("["), mayBeDump, bytes);
    }
}
