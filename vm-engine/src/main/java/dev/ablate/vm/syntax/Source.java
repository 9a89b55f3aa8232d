package dev.ablate.vm.syntax;

import dev.ablate.vm.syntax.SyntaxException.Kind;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A program's text as UTF-8, with every line ending turned into a line feed. */
public final class Source {
    /** Decodes source that declares an encoding other than UTF-8. */
    public interface Decoder {
        /**
         * Returns the same text in UTF-8.
         *
         * @throws SyntaxException if the encoding is unknown or the bytes are not in it
         */
        byte[] toUtf8(byte[] bytes, String encoding);
    }

    private static final byte[] BOM = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final byte[] bytes;

    private Source(byte[] bytes) {
        this.bytes = bytes;
    }

    public static Source of(String text) {
        return ofUtf8(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Text that is already decoded, so that a coding line in it means nothing. */
    public static Source ofUtf8(byte[] text) {
        return new Source(normalize(text));
    }

    /** Bytes given to {@code compile}, in the encoding that their byte order mark or coding line names. */
    public static Source decode(byte[] raw, Decoder decoder) {
        boolean hasBom = raw.length >= BOM.length && Arrays.equals(raw, 0, BOM.length, BOM, 0, BOM.length);
        byte[] bytes = normalize(hasBom ? Arrays.copyOfRange(raw, BOM.length, raw.length) : raw);
        String encoding = CodingLine.find(bytes);
        if (encoding == null || encoding.equals("utf-8")) {
            return new Source(bytes);
        }
        if (hasBom) {
            throw SyntaxException.undecodable("encoding problem: " + encoding + " with BOM");
        }
        return ofUtf8(decoder.toUtf8(bytes, encoding));
    }

    /** As {@link #decode}, for a file that is run as the main program: its faults are reported by line. */
    public static Source decodeScript(byte[] raw, String filename, Decoder decoder) {
        int nul = indexOf(raw, 0, 0);
        if (nul < raw.length) {
            Source before = ofUtf8(Arrays.copyOf(raw, nul));
            int line = before.lineAt(before.bytes.length);
            throw new SyntaxException(
                    Kind.SYNTAX_ERROR, "source code cannot contain null bytes", line, 0, line, 0, before.line(line));
        }
        Source source = decode(raw, decoder);
        int malformed = Utf8.findMalformed(source.bytes, 0, source.bytes.length);
        if (malformed >= 0 && CodingLine.find(source.bytes) == null) {
            throw new SyntaxException(
                    Kind.SYNTAX_ERROR,
                    String.format(
                            "Non-UTF-8 code starting with '\\x%02x' in file %s on line %d, but no encoding declared;"
                                    + " see https://peps.python.org/pep-0263/ for details",
                            source.bytes[malformed] & 0xFF, filename, source.lineAt(malformed)));
        }
        return source;
    }

    /** Not a copy; never change it. */
    public byte[] bytes() {
        return bytes;
    }

    /** The text of a line, without its ending; empty past the last line. */
    public String line(int line) {
        int start = startOf(line);
        return Utf8.decode(bytes, start, indexOf(bytes, start, '\n'));
    }

    /** Turns a position in a line, counted in bytes from 1, into one counted in characters from 1. */
    public int characterOffset(int line, int byteOffset) {
        if (byteOffset <= 0) {
            return byteOffset;
        }
        int start = startOf(line);
        int within = Math.min(byteOffset, indexOf(bytes, start, '\n') - start);
        return Utf8.countCharacters(bytes, start, start + within) + byteOffset - within;
    }

    private int startOf(int line) {
        int start = 0;
        for (int i = 1; i < line && start < bytes.length; i++) {
            start = indexOf(bytes, start, '\n') + 1;
        }
        return Math.min(start, bytes.length);
    }

    private int lineAt(int index) {
        int line = 1;
        for (int i = 0; i < index; i++) {
            line += bytes[i] == '\n' ? 1 : 0;
        }
        return line;
    }

    /** Returns the length of the array if there is no such byte. */
    static int indexOf(byte[] bytes, int start, int value) {
        int i = start;
        while (i < bytes.length && bytes[i] != value) {
            i++;
        }
        return i;
    }

    private static byte[] normalize(byte[] text) {
        // The JDK's searches are fast from the start, while a loop here would begin interpreted.
        String latin1 = new String(text, StandardCharsets.ISO_8859_1);
        if (latin1.indexOf(0) >= 0) {
            throw new SyntaxException(Kind.SYNTAX_ERROR, "source code string cannot contain null bytes");
        }
        return latin1.indexOf('\r') < 0
                ? text
                : latin1.replace("\r\n", "\n").replace('\r', '\n').getBytes(StandardCharsets.ISO_8859_1);
    }
}
