package dev.ablate.vm.modules.zlib;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Convention;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyBytes;
import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.object.PyType;
import java.io.ByteArrayOutputStream;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/** What {@code compressobj} gives. */
@Builtins
final class Compressor extends PyObject {
    static final PyType TYPE = PyType.builtin("zlib.Compress", Compressor.class).build();

    private final Deflater deflater;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final byte[] chunk = new byte[ZlibModule.DEF_BUF_SIZE];

    /** Present for the gzip container, which the JDK leaves to its caller. */
    private final @Nullable CRC32 checksum;

    private boolean finished;

    Compressor(int level, int windowBits, int strategy, @Nullable Buffer dictionary) {
        super(TYPE);
        boolean gzip = windowBits == Inflation.GZIP + ZlibModule.MAX_WBITS;
        if (!gzip && Math.abs(windowBits) != ZlibModule.MAX_WBITS) {
            throw Errors.unsupported("compressing with a wbits other than 15, -15 or 31");
        }
        deflater = new Deflater(level, gzip || windowBits < 0);
        checksum = gzip ? new CRC32() : null;
        if (gzip) {
            byte effort = (byte)
                    (level == Deflater.BEST_COMPRESSION ? 2 : level == 0 || level == Deflater.BEST_SPEED ? 4 : 0);
            output.writeBytes(new byte[] {0x1F, (byte) 0x8B, Deflater.DEFLATED, 0, 0, 0, 0, 0, effort, 3});
        }
        if (dictionary != null) {
            deflater.setDictionary(dictionary.toArray());
        }
        if (strategy != Deflater.DEFAULT_STRATEGY) {
            deflater.setStrategy(strategy);
            drain(Deflater.NO_FLUSH); // The next call only applies the strategy.
        }
    }

    @Def(value = "compress(data, /)", convention = Convention.METHOD_FASTCALL_KEYWORDS)
    PyBytes compress(Buffer data) {
        write(data);
        return take();
    }

    @Def(value = "flush(mode=4, /)", convention = Convention.METHOD_FASTCALL_KEYWORDS)
    PyBytes flush(int mode) {
        if (mode == ZlibModule.Z_NO_FLUSH) {
            return PyBytes.EMPTY;
        }
        requireOpen("flushing");
        if (mode != ZlibModule.Z_FINISH) {
            drain(mode == ZlibModule.Z_FULL_FLUSH ? Deflater.FULL_FLUSH : Deflater.SYNC_FLUSH);
            return take();
        }
        deflater.finish();
        while (!deflater.finished()) {
            drain(Deflater.NO_FLUSH);
        }
        if (checksum != null) {
            output.writeBytes(Inflation.gzipTrailer(checksum, deflater.getBytesRead()));
        }
        deflater.end();
        finished = true;
        return take();
    }

    void write(Buffer data) {
        requireOpen("compressing data");
        if (checksum != null) {
            checksum.update(data.array, data.offset, data.length);
        }
        deflater.setInput(data.array, data.offset, data.length);
        while (!deflater.needsInput()) {
            drain(Deflater.NO_FLUSH);
        }
    }

    private void drain(int flush) {
        int count;
        do {
            count = deflater.deflate(chunk, 0, chunk.length, flush);
            output.write(chunk, 0, count);
        } while (count == chunk.length);
    }

    private PyBytes take() {
        PyBytes bytes = new PyBytes(output.toByteArray());
        output.reset();
        return bytes;
    }

    private void requireOpen(String activity) {
        if (finished) {
            throw ZlibModule.error("Error -2 while " + activity + ": inconsistent stream state");
        }
    }
}
