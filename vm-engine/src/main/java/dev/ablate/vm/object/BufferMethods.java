package dev.ablate.vm.object;

import static dev.ablate.vm.object.Ops.typeOf;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.types.text.PyMemoryView;

/** The buffer protocol of a built-in type whose instances are {@link Buffer.Exporter}s. */
@Builtins
public final class BufferMethods {
    private BufferMethods() {}

    @Def("__buffer__(flags, /)")
    static PyMemoryView lend(Buffer.Exporter self, int flags) {
        return PyMemoryView.ofExporter(self).checked(flags);
    }

    /** Whether the value lends its own bytes, rather than through a {@code __buffer__} written in Python. */
    public static boolean isNative(Object value) {
        PyType type = typeOf(value);
        return value instanceof Buffer.Exporter
                && (!type.isHeap() || type.lookup(Names.BUFFER) instanceof PyMethodDescriptor);
    }

    /** A Buffer is never given back, so the view that lends it is released at once. */
    static Buffer borrow(Object value, int flags) {
        PyMemoryView view = PyMemoryView.of(value, flags);
        try {
            return view.buffer();
        } finally {
            view.release();
        }
    }
}
