package dev.ablate.vm.object;

import dev.ablate.vm.types.text.BytesMethods;

/** Immutable bytes. */
public final class PyBytes extends PyObject implements Buffer.Exporter {
    public static final PyType TYPE = PyType.builtin("bytes", BytesMethods.class)
            .with(TypeFlag.SUBCLASSABLE, TypeFlag.VARIABLE_SIZE, TypeFlag.CONCATENATES, TypeFlag.MATCHES_SELF)
            .build();
    public static final PyBytes EMPTY = new PyBytes(new byte[0]);

    /** Never changed. */
    public final byte[] bytes;

    /** Takes the array over. */
    public PyBytes(byte[] bytes) {
        this(TYPE, bytes);
    }

    public PyBytes(PyType type, byte[] bytes) {
        super(type);
        this.bytes = bytes;
    }

    @Override
    public Buffer buffer() {
        return Buffer.of(bytes);
    }
}
