package dev.ablate.api.runs;

import dev.ablate.results.Counters;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import tools.jackson.databind.json.JsonMapper;

/** A workload's counters as bytes: the format's number, then deflated JSON. */
final class PackedCounters {
    private static final int FORMAT = 1;

    private PackedCounters() {}

    static byte[] pack(Counters counters) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(FORMAT);
        JsonMapper.shared().writeValue(new DeflaterOutputStream(bytes), counters);
        return bytes.toByteArray();
    }

    static Counters unpack(byte[] packed) {
        ByteArrayInputStream bytes = new ByteArrayInputStream(packed);
        int format = bytes.read();
        if (format != FORMAT) {
            throw new IllegalStateException("counters are in format " + format + ", from a newer Ablate");
        }
        return JsonMapper.shared().readValue(new InflaterInputStream(bytes), Counters.class);
    }
}
