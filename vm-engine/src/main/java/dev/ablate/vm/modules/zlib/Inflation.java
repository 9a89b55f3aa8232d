package dev.ablate.vm.modules.zlib;

import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyBytes;
import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/** One stream being decompressed: raw, or in the zlib or gzip container. */
final class Inflation {
    /** Added to {@code wbits} to ask for gzip, or for either container. */
    static final int GZIP = 16;

    private static final int EITHER = 32;
    private static final short GZIP_MAGIC = (short) 0x8B1F;
    private static final int HAS_HEADER_CHECK = 2;
    private static final int HAS_EXTRA = 4;
    private static final int HAS_NAME = 8;
    private static final int HAS_COMMENT = 16;

    private final int windowBits;
    private final byte[] dictionary;
    private @Nullable Inflater inflater;
    private @Nullable CRC32 checksum;
    private ByteBuffer input = ByteBuffer.allocate(0);

    /** Whether the input is the start of a header or trailer, which is read once it is whole. */
    private boolean holding;

    private boolean finished;

    Inflation(int windowBits, byte[] dictionary) {
        int window = Math.abs(windowBits) % GZIP;
        if (windowBits < -ZlibModule.MAX_WBITS || windowBits >= EITHER + GZIP || (window > 0 && window < 8)) {
            throw Errors.valueError("Invalid initialization option");
        }
        this.windowBits = windowBits;
        this.dictionary = dictionary;
    }

    static byte[] gzipTrailer(CRC32 checksum, long length) {
        return ByteBuffer.allocate(8)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt((int) checksum.getValue())
                .putInt((int) length)
                .array();
    }

    static byte[] join(byte[] first, byte[] second) {
        return first.length == 0
                ? second
                : ByteBuffer.allocate(first.length + second.length)
                        .put(first)
                        .put(second)
                        .array();
    }

    boolean isFinished() {
        return finished;
    }

    /** What the last call did not take: it lies past the limit, or past the end of the stream. */
    byte[] leftover() {
        return holding ? PyBytes.EMPTY.bytes : unread();
    }

    byte[] inflate(byte[] data, long limit) {
        input = ByteBuffer.wrap(holding ? join(unread(), data) : data)
                .order(ByteOrder.LITTLE_ENDIAN)
                .mark();
        holding = false;
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        try {
            if (!finished) {
                inflater = inflater == null ? readHeader() : inflater;
                readBody(inflater, output, limit);
            }
        } catch (BufferUnderflowException e) {
            input.reset();
            holding = true;
        } catch (DataFormatException e) {
            throw ZlibModule.error("Error -3 while decompressing data: " + e.getMessage());
        }
        return output.toByteArray();
    }

    private Inflater readHeader() throws DataFormatException {
        if (windowBits >= GZIP && input.getShort() == GZIP_MAGIC) {
            skipGzipFields();
            checksum = new CRC32();
            return new Inflater(true);
        } else if (windowBits >= GZIP && windowBits < EITHER) {
            throw new DataFormatException("incorrect header check");
        }
        input.reset();
        Inflater opened = new Inflater(windowBits < 0);
        if (windowBits < 0 && dictionary.length > 0) {
            opened.setDictionary(dictionary);
        }
        return opened;
    }

    private void skipGzipFields() throws DataFormatException {
        if (input.get() != ZlibModule.DEFLATED) {
            throw new DataFormatException("unknown compression method");
        }
        int flags = input.get();
        input.get(new byte[6]);
        input.get(new byte[(flags & HAS_EXTRA) != 0 ? input.getChar() : 0]);
        int strings = Integer.bitCount(flags & (HAS_NAME | HAS_COMMENT));
        while (strings > 0) {
            strings -= input.get() == 0 ? 1 : 0;
        }
        input.get(new byte[flags & HAS_HEADER_CHECK]);
    }

    private void readBody(Inflater body, ByteArrayOutputStream output, long limit) throws DataFormatException {
        byte[] chunk = new byte[ZlibModule.DEF_BUF_SIZE];
        body.setInput(input);
        while (!body.finished() && output.size() < limit) {
            int count = body.inflate(chunk, 0, (int) Math.min(chunk.length, limit - output.size()));
            output.write(chunk, 0, count);
            if (checksum != null) {
                checksum.update(chunk, 0, count);
            }
            if (body.needsDictionary()) {
                supplyDictionary(body);
            } else if (count == 0 && body.needsInput()) {
                break;
            }
        }
        if (body.finished()) {
            readTrailer(body.getBytesWritten());
            body.end();
            finished = true;
        }
    }

    private void supplyDictionary(Inflater body) {
        try {
            body.setDictionary(dictionary);
        } catch (IllegalArgumentException e) {
            throw ZlibModule.error(
                    dictionary.length == 0
                            ? "Error 2 while decompressing data"
                            : "Error -3 while setting zdict: invalid input data");
        }
    }

    private void readTrailer(long length) throws DataFormatException {
        if (checksum != null) {
            byte[] trailer = new byte[8];
            input.mark().get(trailer);
            if (!Arrays.equals(trailer, gzipTrailer(checksum, length))) {
                throw new DataFormatException("incorrect data check");
            }
        }
    }

    private byte[] unread() {
        return Arrays.copyOfRange(input.array(), input.position(), input.limit());
    }
}
