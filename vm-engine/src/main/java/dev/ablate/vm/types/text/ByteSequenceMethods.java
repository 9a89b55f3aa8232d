package dev.ablate.vm.types.text;

import static dev.ablate.vm.object.PySingleton.NOT_IMPLEMENTED;
import static dev.ablate.vm.object.protocol.Ops.typeName;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.codec.Codecs;
import dev.ablate.vm.codec.Latin1;
import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyByteArray;
import dev.ablate.vm.object.PyBytes;
import dev.ablate.vm.object.PyIterator;
import dev.ablate.vm.object.PySlice;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.protocol.Convert;
import org.jspecify.annotations.Nullable;

/** The operators and conversions that bytes and bytearray share. */
@Builtins
public final class ByteSequenceMethods {
    private ByteSequenceMethods() {}

    /** A bytearray for a bytearray, and otherwise bytes. Takes the array over. */
    static Object like(Buffer.Exporter self, byte[] content) {
        return self instanceof PyByteArray ? new PyByteArray(content) : PyBytes.of(content);
    }

    static Object like(Buffer.Exporter self, PyStr latin1) {
        return like(self, Latin1.bytes(latin1));
    }

    static Object slice(Buffer.Exporter self, int from, int to) {
        if (self instanceof PyBytes bytes && to - from == bytes.bytes.length) {
            return BytesMethods.exact(bytes);
        }
        return like(self, self.buffer().copy(from, to));
    }

    /** The one byte of bytes or a bytearray; -1 for any other value. */
    static int singleByte(Object value) {
        Buffer data =
                value instanceof PyBytes || value instanceof PyByteArray ? ((Buffer.Exporter) value).buffer() : null;
        return data != null && data.length == 1 ? data.at(0) : -1;
    }

    @Def("__len__()")
    static int length(Buffer.Exporter self) {
        return self.buffer().length;
    }

    @Def("__iter__()")
    static PyIterator iterate(Buffer.Exporter self) {
        return new PyBytesIterator(self);
    }

    @Def("__getitem__(key, /)")
    static Object item(Buffer.Exporter self, Object key) {
        if (key instanceof PySlice slice) {
            return select(self, slice.bounds().of(length(self)));
        }
        long index = index(self, key);
        if (self instanceof PyByteArray array) {
            return (long) array.at(StrMethods.position(index, array.size(), "bytearray index out of range"));
        }
        byte[] bytes = ((PyBytes) self).bytes;
        return (long) (bytes[StrMethods.position(index, bytes.length, "index out of range")] & 0xFF);
    }

    static long index(Buffer.Exporter self, Object key) {
        if (key instanceof Long index) {
            return index;
        } else if (!Convert.hasIndex(key)) {
            throw Errors.typeError((self instanceof PyBytes ? "byte" : "bytearray")
                    + " indices must be integers or slices, not " + typeName(key));
        }
        return Convert.toIndex(key, Exceptions.INDEX_ERROR);
    }

    private static Object select(Buffer.Exporter self, PySlice.Selection selection) {
        if (selection.step() == 1) {
            return slice(self, selection.start(), selection.start() + selection.count());
        }
        Buffer data = self.buffer();
        byte[] picked = new byte[selection.count()];
        for (int i = 0; i < picked.length; i++) {
            picked[i] = (byte) data.at(selection.indexAt(i));
        }
        return like(self, picked);
    }

    @Def("__contains__(key, /)")
    static boolean contains(Buffer.Exporter self, Object key) {
        Buffer sought = Convert.hasIndex(key) ? ByteSearchMethods.needle(key) : Buffer.from(key);
        return Search.first(self.buffer(), sought, 0, length(self)) >= 0;
    }

    @Def("__add__(value, /)")
    static Object add(Buffer.Exporter self, Object value) {
        Buffer right = addend(self, value);
        Buffer left = self.buffer();
        byte[] sum = new byte[Convert.toArrayLength((long) left.length + right.length)];
        System.arraycopy(left.array, left.offset, sum, 0, left.length);
        System.arraycopy(right.array, right.offset, sum, left.length, right.length);
        return like(self, sum);
    }

    static Buffer addend(Buffer.Exporter self, Object value) {
        if (!Buffer.isContiguous(value)) {
            throw Errors.typeError("can't concat " + typeName(value) + " to " + typeName(self));
        }
        return Buffer.from(value);
    }

    @Def("__mul__(value, /)")
    static Object repeat(Buffer.Exporter self, long times) {
        return times == 1 ? slice(self, 0, length(self)) : like(self, repeated(self, times));
    }

    @Def("__rmul__(value, /)")
    static Object repeatReflected(Buffer.Exporter self, long times) {
        return repeat(self, times);
    }

    static byte[] repeated(Buffer.Exporter self, long times) {
        Buffer data = self.buffer();
        if (times <= 0 || data.length == 0) {
            return new byte[0];
        } else if (times > Long.MAX_VALUE / data.length) {
            throw self instanceof PyBytes ? Errors.overflowError("repeated bytes are too long") : Errors.memoryError();
        }
        byte[] all = new byte[Convert.toArrayLength(times * data.length)];
        System.arraycopy(data.array, data.offset, all, 0, data.length);
        for (long done = data.length; done < all.length; done *= 2) {
            System.arraycopy(all, 0, all, (int) done, (int) Math.min(done, all.length - done));
        }
        return all;
    }

    @Def("__mod__(value, /)")
    static Object interpolate(Buffer.Exporter self, Object values) {
        return like(self, PercentFormat.ofBytes(Latin1.text(self.buffer()), values));
    }

    @Def("__rmod__(value, /)")
    static Object interpolateReflected(Buffer.Exporter self, Object value) {
        return value.getClass() == self.getClass() ? interpolate((Buffer.Exporter) value, self) : NOT_IMPLEMENTED;
    }

    @Def("decode(encoding=?, errors=?)")
    static PyStr decode(Buffer.Exporter self, @Nullable PyStr encoding, @Nullable PyStr errors) {
        return Codecs.decode(self.buffer(), Codecs.name(encoding), Codecs.name(errors));
    }

    @Def("hex(sep=?, bytes_per_sep=1)")
    static PyStr hex(Buffer.Exporter self, @Nullable Object separator, int group) {
        return Hex.text(self.buffer(), separator, group);
    }
}
