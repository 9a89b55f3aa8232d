package dev.ablate.vm.modules.packed;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.PyIterator;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/** What {@code iter_unpack} gives. */
@Builtins
final class UnpackIterator extends PyIterator {
    static final PyType TYPE = PyType.builtin("_struct.unpack_iterator", PyIterator.class, UnpackIterator.class)
            .build();

    private final StructLayout layout;
    private final Buffer source;
    private int position;

    UnpackIterator(StructLayout layout, Buffer source) {
        super(TYPE);
        this.layout = layout;
        this.source = source;
    }

    @Override
    public @Nullable Object next() {
        if (remaining() == 0) {
            return null;
        }
        PyTuple values = layout.unpack(source, position);
        position += (int) layout.size();
        return values;
    }

    @Def("__length_hint__()")
    long remaining() {
        return (source.length - position) / layout.size();
    }
}
