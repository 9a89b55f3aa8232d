package dev.ablate.vm.modules.binascii;

import static dev.ablate.vm.object.protocol.Ops.typeName;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Constant;
import dev.ablate.bindings.Def;
import dev.ablate.vm.codec.Characters;
import dev.ablate.vm.codec.Latin1;
import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyBytes;
import dev.ablate.vm.object.PyError;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.object.TypeFlag;
import dev.ablate.vm.object.protocol.Convert;
import dev.ablate.vm.types.text.Hex;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** {@code binascii}. */
@Builtins(module = true)
public final class BinasciiModule {
    @Constant("Error")
    static final PyType ERROR = PyType.builtin("binascii.Error")
            .extending(Exceptions.VALUE_ERROR)
            .with(TypeFlag.SUBCLASSABLE)
            .build();

    @Constant("Incomplete")
    static final PyType INCOMPLETE = PyType.builtin("binascii.Incomplete")
            .extending(Exceptions.EXCEPTION)
            .with(TypeFlag.SUBCLASSABLE)
            .build();

    private static final int LONGEST_UU_LINE = 45;
    private static final int CRC_32_POLYNOMIAL = 0xEDB88320;
    private static final int CRC_CCITT_POLYNOMIAL = 0x1021;

    private BinasciiModule() {}

    static PyError error(String message) {
        return Errors.of(ERROR, message);
    }

    @Def("b2a_base64(data, /, *, newline=True)")
    static PyBytes encodeBase64(Buffer data, boolean newline) {
        byte[] encoded = new byte[Convert.toArrayLength((data.length + 2L) / 3 * 4 + (newline ? 1 : 0))];
        int length = Base64.getEncoder().encode(data.toArray(), encoded);
        Arrays.fill(encoded, length, encoded.length, (byte) '\n');
        return PyBytes.of(encoded);
    }

    @Def("a2b_base64(data, /, *, strict_mode=False)")
    static PyBytes decodeBase64(Object data, boolean strict) {
        return PyBytes.of(Base64Reader.decode(ascii(data), strict));
    }

    @Def("b2a_hex(data, sep=?, bytes_per_sep=1)")
    static PyBytes encodeHex(Buffer data, @Nullable Object separator, int group) {
        return PyBytes.of(Hex.format(data, separator, group, 0xFF));
    }

    @Def("hexlify(data, sep=?, bytes_per_sep=1)")
    static PyBytes hexlify(Buffer data, @Nullable Object separator, int group) {
        return encodeHex(data, separator, group);
    }

    @Def("a2b_hex(hexstr, /)")
    static PyBytes decodeHex(Object data) {
        Buffer digits = ascii(data);
        if (digits.length % 2 != 0) {
            throw error("Odd-length string");
        }
        byte[] bytes = new byte[digits.length / 2];
        for (int i = 0; i < bytes.length; i++) {
            int value = Characters.hexValue(digits.at(2 * i)) << 4 | Characters.hexValue(digits.at(2 * i + 1));
            if (value < 0) {
                throw error("Non-hexadecimal digit found");
            }
            bytes[i] = (byte) value;
        }
        return PyBytes.of(bytes);
    }

    @Def("unhexlify(hexstr, /)")
    static PyBytes unhexlify(Object data) {
        return decodeHex(data);
    }

    @Def("b2a_uu(data, /, *, backtick=False)")
    static PyBytes encodeUu(Buffer data, boolean backtick) {
        if (data.length > LONGEST_UU_LINE) {
            throw error("At most 45 bytes at once");
        }
        byte[] padded = Arrays.copyOf(data.toArray(), data.length + 4);
        byte[] line = new byte[(data.length + 2) / 3 * 4 + 2];
        for (int i = 0; i < line.length - 1; i++) {
            int bit = (i - 1) * 6;
            int digit = i == 0
                    ? data.length
                    : (padded[bit / 8] << 8 | (padded[bit / 8 + 1] & 0xFF)) >> (10 - bit % 8) & 0x3F;
            line[i] = (byte) (digit == 0 && backtick ? '`' : ' ' + digit);
        }
        line[line.length - 1] = '\n';
        return PyBytes.of(line);
    }

    @Def("a2b_uu(data, /)")
    static PyBytes decodeUu(Object data) {
        Buffer line = ascii(data);
        byte[] bytes = new byte[((line.length == 0 ? 0 : line.at(0)) - ' ') & 0x3F];
        int at = 1;
        for (int count = 0, pending = 0, bits = 0; count < bytes.length; at++) {
            // Trailing spaces are often lost, so a short line stands for zeros.
            int c = at >= line.length || line.at(at) == '\n' || line.at(at) == '\r' ? ' ' : line.at(at);
            if (c < ' ' || c > '`') {
                throw error("Illegal char");
            }
            pending = pending << 6 | ((c - ' ') & 0x3F);
            bits += 6;
            if (bits >= 8) {
                bits -= 8;
                bytes[count++] = (byte) (pending >> bits);
            }
        }
        for (; at < line.length; at++) {
            if (" `\n\r".indexOf(line.at(at)) < 0) {
                throw error("Trailing garbage");
            }
        }
        return PyBytes.of(bytes);
    }

    @Def("b2a_qp(data, quotetabs=False, istext=True, header=False)")
    static PyBytes encodeQuotedPrintable(Buffer data, boolean quotesTabs, boolean isText, boolean isHeader) {
        return PyBytes.of(new QuotedPrintable(data, quotesTabs, isText, isHeader).encode());
    }

    @Def("a2b_qp(data, header=False)")
    static PyBytes decodeQuotedPrintable(Object data, boolean isHeader) {
        return PyBytes.of(QuotedPrintable.decode(ascii(data), isHeader));
    }

    @Def("crc_hqx(data, crc, /)")
    static int crcCcitt(Buffer data, BigInteger initial) {
        int crc = initial.intValue();
        for (int i = 0; i < data.length; i++) {
            crc ^= data.at(i) << 8;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                crc = crc << 1 ^ ((crc & 0x8000) == 0 ? 0 : CRC_CCITT_POLYNOMIAL);
            }
        }
        return crc & 0xFFFF;
    }

    @Def("crc32(data, crc=0, /)")
    public static long crc32(Buffer data, BigInteger initial) {
        // The JDK's checksum cannot be given a start, so it is first fed the four bytes that lead to that state.
        int state = ~initial.intValue();
        for (int bit = 0; bit < Integer.SIZE; bit++) {
            state = state < 0 ? (state ^ CRC_32_POLYNOMIAL) << 1 | 1 : state << 1;
        }
        CRC32 checksum = new CRC32();
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            checksum.update(~state >> shift);
        }
        checksum.update(data.array, data.offset, data.length);
        return checksum.getValue();
    }

    private static Buffer ascii(Object data) {
        if (data instanceof PyStr text) {
            if (!text.isAscii()) {
                throw Errors.valueError("string argument should contain only ASCII characters");
            }
            return Buffer.of(Latin1.bytes(text));
        } else if (!Buffer.isContiguous(data)) {
            throw Errors.typeError("argument should be bytes, buffer or ASCII string, not '" + typeName(data) + "'");
        }
        return Buffer.from(data);
    }
}
