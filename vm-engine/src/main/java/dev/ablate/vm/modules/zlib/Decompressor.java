package dev.ablate.vm.modules.zlib;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Convention;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Getter;
import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyBytes;
import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.object.PyType;

/** What {@code decompressobj} gives. The caller hands back the input that a limit left unread. */
@Builtins
final class Decompressor extends PyObject {
    static final PyType TYPE =
            PyType.builtin("zlib.Decompress", Decompressor.class).build();

    @Getter(value = "unused_data", member = true)
    PyBytes unused = PyBytes.EMPTY;

    @Getter(value = "unconsumed_tail", member = true)
    PyBytes tail = PyBytes.EMPTY;

    private final Inflation stream;

    Decompressor(Inflation stream) {
        super(TYPE);
        this.stream = stream;
    }

    @Getter(value = "eof", member = true)
    boolean isFinished() {
        return stream.isFinished();
    }

    @Def(value = "decompress(data, /, max_length=0)", convention = Convention.METHOD_FASTCALL_KEYWORDS)
    PyBytes decompress(Buffer data, long limit) {
        if (limit < 0) {
            throw Errors.valueError("max_length must be non-negative");
        }
        PyBytes output = new PyBytes(stream.inflate(data.toArray(), limit == 0 ? Long.MAX_VALUE : limit));
        tail = isFinished() ? PyBytes.EMPTY : new PyBytes(stream.leftover());
        if (isFinished()) {
            unused = new PyBytes(Inflation.join(unused.bytes, stream.leftover()));
        }
        return output;
    }

    @Def(value = "flush(length=16384, /)", convention = Convention.METHOD_FASTCALL_KEYWORDS)
    PyBytes flush(long length) {
        if (length <= 0) {
            throw Errors.valueError("length must be greater than zero");
        }
        return decompress(Buffer.of(tail.bytes), 0);
    }
}
