package dev.ablate.vm.modules.zlib;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Constant;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyBytes;
import dev.ablate.vm.object.PyError;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.object.TypeFlag;
import java.math.BigInteger;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** {@code zlib}. */
@Builtins(module = true)
public final class ZlibModule {
    @Constant("error")
    static final PyType ERROR = PyType.builtin("zlib.error")
            .extending(Exceptions.EXCEPTION)
            .with(TypeFlag.SUBCLASSABLE)
            .build();

    @Constant("_ZlibDecompressor")
    static final PyType BUFFERING_DECOMPRESSOR = BufferingDecompressor.TYPE;

    @Constant
    static final int MAX_WBITS = 15;

    @Constant
    static final int DEFLATED = 8;

    @Constant
    static final int DEF_MEM_LEVEL = 8;

    @Constant
    static final int DEF_BUF_SIZE = 16384;

    @Constant
    static final int Z_NO_COMPRESSION = 0;

    @Constant
    static final int Z_BEST_SPEED = 1;

    @Constant
    static final int Z_BEST_COMPRESSION = 9;

    @Constant
    static final int Z_DEFAULT_COMPRESSION = -1;

    @Constant
    static final int Z_DEFAULT_STRATEGY = 0;

    @Constant
    static final int Z_FILTERED = 1;

    @Constant
    static final int Z_HUFFMAN_ONLY = 2;

    @Constant
    static final int Z_NO_FLUSH = 0;

    @Constant
    static final int Z_SYNC_FLUSH = 2;

    @Constant
    static final int Z_FULL_FLUSH = 3;

    @Constant
    static final int Z_FINISH = 4;

    private static final int ADLER_MODULUS = 65_521;
    private static final int CRC_POLYNOMIAL = 0xEDB88320;

    private ZlibModule() {}

    static PyError error(String message) {
        return Errors.of(ERROR, message);
    }

    @Def("compress(data, /, level=-1, wbits=15)")
    static PyBytes compress(Buffer data, int level, int windowBits) {
        if (level < Z_DEFAULT_COMPRESSION || level > Z_BEST_COMPRESSION) {
            throw error("Bad compression level");
        }
        Compressor compressor = new Compressor(level, windowBits, Z_DEFAULT_STRATEGY, null);
        compressor.write(data);
        return compressor.flush(Z_FINISH);
    }

    /** The JDK offers no choice of memory level, which affects only speed and size. */
    @Def("compressobj(level=-1, method=8, wbits=15, memLevel=8, strategy=0, zdict=?)")
    static Object compressor(
            int level, int method, int windowBits, int memoryLevel, int strategy, @Nullable Buffer dictionary) {
        if (level < Z_DEFAULT_COMPRESSION
                || level > Z_BEST_COMPRESSION
                || method != DEFLATED
                || memoryLevel < 1
                || memoryLevel > 9
                || strategy < 0
                || strategy > Z_HUFFMAN_ONLY) {
            throw Errors.valueError("Invalid initialization option");
        }
        return new Compressor(level, windowBits, strategy, dictionary);
    }

    @Def("decompress(data, /, wbits=15, bufsize=16384)")
    static PyBytes decompress(Buffer data, int windowBits, long bufferSize) {
        if (bufferSize < 0) {
            throw Errors.valueError("bufsize must be non-negative");
        }
        Inflation stream = new Inflation(windowBits, PyBytes.EMPTY.bytes);
        byte[] output = stream.inflate(data.toArray(), Long.MAX_VALUE);
        if (!stream.isFinished()) {
            throw error("Error -5 while decompressing data: incomplete or truncated stream");
        }
        return new PyBytes(output);
    }

    @Def("decompressobj(wbits=15, zdict=b'')")
    static Object decompressor(int windowBits, Buffer dictionary) {
        return new Decompressor(new Inflation(windowBits, dictionary.toArray()));
    }

    /** The JDK's checksums cannot resume, so the earlier value is worked in afterwards. */
    @Def("adler32(data, value=1, /)")
    static long adler32(Buffer data, BigInteger earlier) {
        Adler32 fresh = new Adler32();
        fresh.update(data.array, data.offset, data.length);
        long lead = (earlier.longValue() & 0xFFFF) - 1;
        long low = Math.floorMod((fresh.getValue() & 0xFFFF) + lead, ADLER_MODULUS);
        long high = Math.floorMod(
                (fresh.getValue() >> 16) + (earlier.intValue() >>> 16) + lead * data.length, ADLER_MODULUS);
        return (high << 16) | low;
    }

    @Def("crc32(data, value=0, /)")
    static long crc32(Buffer data, BigInteger earlier) {
        CRC32 fresh = new CRC32();
        fresh.update(data.array, data.offset, data.length);
        // Each later bit multiplies the earlier remainder by x.
        int carried = earlier.intValue();
        int power = Integer.MIN_VALUE >>> Byte.SIZE;
        for (int rest = data.length; rest != 0 && carried != 0; rest >>= 1, power = multiply(power, power)) {
            carried = (rest & 1) != 0 ? multiply(carried, power) : carried;
        }
        return fresh.getValue() ^ Integer.toUnsignedLong(carried);
    }

    /** Polynomials modulo CRC-32's, with the constant term in the top bit. */
    private static int multiply(int a, int b) {
        int product = 0;
        for (int rest = a, term = b; rest != 0; rest <<= 1, term = (term >>> 1) ^ (-(term & 1) & CRC_POLYNOMIAL)) {
            product ^= rest < 0 ? term : 0;
        }
        return product;
    }
}
