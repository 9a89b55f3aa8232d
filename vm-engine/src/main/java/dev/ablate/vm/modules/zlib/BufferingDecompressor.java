package dev.ablate.vm.modules.zlib;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Getter;
import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyBytes;
import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.object.PyType;

/** The decompressor of {@code gzip}, which itself keeps the input that a limit left unread. */
@Builtins
final class BufferingDecompressor extends PyObject {
    static final PyType TYPE = PyType.builtin("zlib._ZlibDecompressor", BufferingDecompressor.class)
            .build();

    @Getter(value = "needs_input", member = true)
    boolean needsInput = true;

    private final Inflation stream;

    private BufferingDecompressor(Inflation stream) {
        super(TYPE);
        this.stream = stream;
    }

    @Def("__new__(wbits=15, zdict=b'')")
    static Object create(PyType type, int windowBits, Buffer dictionary) {
        return new BufferingDecompressor(new Inflation(windowBits, dictionary.toArray()));
    }

    @Getter(value = "eof", member = true)
    boolean isFinished() {
        return stream.isFinished();
    }

    @Getter(value = "unused_data", member = true)
    PyBytes unused() {
        return isFinished() ? new PyBytes(stream.leftover()) : PyBytes.EMPTY;
    }

    @Def("decompress(data, max_length=-1)")
    PyBytes decompress(Buffer data, long limit) {
        if (isFinished()) {
            throw Errors.of(Exceptions.EOF_ERROR, "End of stream already reached");
        }
        byte[] output =
                stream.inflate(Inflation.join(stream.leftover(), data.toArray()), limit < 0 ? Long.MAX_VALUE : limit);
        needsInput = !isFinished() && output.length != limit;
        return new PyBytes(output);
    }
}
