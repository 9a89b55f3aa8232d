package dev.ablate.vm.types.text;

import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.PyByteArray;
import dev.ablate.vm.object.PyBytes;
import dev.ablate.vm.object.PyIterator;
import dev.ablate.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/** Steps through bytes or a bytearray. */
public final class PyBytesIterator extends IndexIterator {
    public static final PyType TYPE = PyType.builtin("bytes_iterator", PyIterator.class, IndexIterator.class)
            .build();
    public static final PyType ARRAY_TYPE = PyType.builtin("bytearray_iterator", PyIterator.class, IndexIterator.class)
            .build();

    private @Nullable Object source;

    PyBytesIterator(Buffer.Exporter source) {
        super(source instanceof PyBytes ? TYPE : ARRAY_TYPE);
        this.source = source;
    }

    @Override
    public @Nullable Object next() {
        if (source instanceof PyBytes bytes && index < bytes.bytes.length) {
            return (long) (bytes.bytes[index++] & 0xFF);
        } else if (source instanceof PyByteArray array && index < array.size()) {
            return (long) array.at(index++);
        }
        source = null;
        return null;
    }

    @Override
    @Nullable
    Object sequence() {
        return source;
    }

    @Override
    int length() {
        return source instanceof Buffer.Exporter bytes ? bytes.buffer().length : 0;
    }
}
