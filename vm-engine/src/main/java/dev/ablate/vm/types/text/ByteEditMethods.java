package dev.ablate.vm.types.text;

import static dev.ablate.vm.object.PySingleton.NONE;
import static dev.ablate.vm.object.protocol.Ops.typeName;
import static dev.ablate.vm.types.text.ByteSequenceMethods.like;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.codec.Latin1;
import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyBytes;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.protocol.Convert;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The methods of bytes and bytearray that treat them as ASCII text: join, replace, pad, case and classes. */
@Builtins
public final class ByteEditMethods {
    private static final int TABLE_SIZE = 256;

    private ByteEditMethods() {}

    @Def("join(iterable_of_bytes, /)")
    static Object join(Buffer.Exporter self, Object iterable) {
        Object[] items = StrEditMethods.partsOf(iterable).toArray();
        Buffer separator = self.buffer();
        Buffer[] parts = new Buffer[items.length];
        long length = (long) separator.length * (items.length - 1);
        for (int i = 0; i < items.length; i++) {
            Buffer part = Buffer.ofOrNull(items[i]);
            if (part == null) {
                throw Errors.typeError(
                        "sequence item " + i + ": expected a bytes-like object, " + typeName(items[i]) + " found");
            }
            parts[i] = part;
            length += part.length;
        }
        byte[] joined = new byte[Convert.toArrayLength(length)];
        for (int i = 0, at = 0; i < parts.length; at += parts[i++].length) {
            if (i > 0) {
                System.arraycopy(separator.array, separator.offset, joined, at, separator.length);
                at += separator.length;
            }
            System.arraycopy(parts[i].array, parts[i].offset, joined, at, parts[i].length);
        }
        return like(self, joined);
    }

    @Def("replace(old, new, count=-1, /)")
    static Object replace(Buffer.Exporter self, Buffer old, Buffer replacement, long limit) {
        return like(self, StrEditMethods.replace(text(self), Latin1.text(old), Latin1.text(replacement), limit));
    }

    @Def("translate(table, /, delete=b'')")
    static Object translate(Buffer.Exporter self, Object tableOrNone, Buffer deleted) {
        Buffer table = tableOrNone == NONE ? null : Buffer.from(tableOrNone);
        if (table != null && table.length != TABLE_SIZE) {
            throw Errors.valueError("translation table must be 256 characters long");
        }
        boolean[] isDeleted = new boolean[TABLE_SIZE];
        for (int i = 0; i < deleted.length; i++) {
            isDeleted[deleted.at(i)] = true;
        }
        byte[] bytes = self.buffer().toArray();
        int count = 0;
        for (byte item : bytes) {
            if (!isDeleted[item & 0xFF]) {
                bytes[count++] = table == null ? item : (byte) table.at(item & 0xFF);
            }
        }
        return like(self, count == bytes.length ? bytes : Arrays.copyOf(bytes, count));
    }

    @Def(value = "maketrans(frm, to, /)", kind = Def.Kind.STATIC)
    static PyBytes makeTable(Buffer from, Buffer to) {
        if (from.length != to.length) {
            throw Errors.valueError("maketrans arguments must have same length");
        }
        byte[] table = new byte[TABLE_SIZE];
        for (int i = 0; i < TABLE_SIZE; i++) {
            table[i] = (byte) i;
        }
        for (int i = 0; i < from.length; i++) {
            table[from.at(i)] = (byte) to.at(i);
        }
        return new PyBytes(table);
    }

    @Def("ljust(width, fillchar=?, /)")
    static Object justifyLeft(Buffer.Exporter self, long width, @Nullable Object fill) {
        return like(self, StrEditMethods.justifyLeft(text(self), width, fillOf(fill, "ljust")));
    }

    @Def("rjust(width, fillchar=?, /)")
    static Object justifyRight(Buffer.Exporter self, long width, @Nullable Object fill) {
        return like(self, StrEditMethods.justifyRight(text(self), width, fillOf(fill, "rjust")));
    }

    @Def("center(width, fillchar=?, /)")
    static Object center(Buffer.Exporter self, long width, @Nullable Object fill) {
        return like(self, StrEditMethods.center(text(self), width, fillOf(fill, "center")));
    }

    private static PyStr fillOf(@Nullable Object fill, String method) {
        int single = fill == null ? ' ' : ByteSequenceMethods.singleByte(fill);
        if (fill != null && single < 0) {
            throw Errors.typeError(method + "() argument 2 must be a byte string of length 1, not " + typeName(fill));
        }
        return PyStr.ofCodePoint(single);
    }

    @Def("zfill(width, /)")
    static Object fillWithZeros(Buffer.Exporter self, long width) {
        return like(self, StrEditMethods.fillWithZeros(text(self), width));
    }

    @Def("expandtabs(tabsize=8)")
    static Object expandTabs(Buffer.Exporter self, int tabSize) {
        return like(self, StrEditMethods.expandTabs(text(self), tabSize));
    }

    @Def("lower()")
    static Object lower(Buffer.Exporter self) {
        return flipCase(self, 'A', 'Z');
    }

    @Def("upper()")
    static Object upper(Buffer.Exporter self) {
        return flipCase(self, 'a', 'z');
    }

    private static Object flipCase(Buffer.Exporter self, char first, char last) {
        byte[] bytes = self.buffer().toArray();
        for (int i = 0; i < bytes.length; i++) {
            // Without a branch, which mixed text would mispredict: both differences are negative only within the range.
            bytes[i] = (byte) (bytes[i] ^ (((first - 1 - bytes[i]) & (bytes[i] - last - 1)) >> 31 & 0x20));
        }
        return like(self, bytes);
    }

    @Def("title()")
    static Object title(Buffer.Exporter self) {
        return like(self, Casing.TITLE.apply(self.buffer()));
    }

    @Def("capitalize()")
    static Object capitalize(Buffer.Exporter self) {
        return like(self, Casing.CAPITALIZED.apply(self.buffer()));
    }

    @Def("swapcase()")
    static Object swapCase(Buffer.Exporter self) {
        return like(self, Casing.SWAPPED.apply(self.buffer()));
    }

    @Def("islower()")
    static boolean isLower(Buffer.Exporter self) {
        return Casing.LOWER.describes(self.buffer());
    }

    @Def("isupper()")
    static boolean isUpper(Buffer.Exporter self) {
        return Casing.UPPER.describes(self.buffer());
    }

    @Def("istitle()")
    static boolean isTitle(Buffer.Exporter self) {
        return Casing.TITLE.describes(self.buffer());
    }

    @Def("isascii()")
    static boolean isAscii(Buffer.Exporter self) {
        return self.buffer().isAscii();
    }

    @Def("isalpha()")
    static boolean isAlpha(Buffer.Exporter self) {
        return CharacterClass.ALPHA.fills(self.buffer());
    }

    @Def("isalnum()")
    static boolean isAlnum(Buffer.Exporter self) {
        return CharacterClass.ALNUM.fills(self.buffer());
    }

    @Def("isdigit()")
    static boolean isDigit(Buffer.Exporter self) {
        return CharacterClass.DIGIT.fills(self.buffer());
    }

    @Def("isspace()")
    static boolean isSpace(Buffer.Exporter self) {
        return CharacterClass.ASCII_SPACE.fills(self.buffer());
    }

    private static PyStr text(Buffer.Exporter self) {
        return Latin1.text(self.buffer());
    }
}
