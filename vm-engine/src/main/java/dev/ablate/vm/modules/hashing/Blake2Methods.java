package dev.ablate.vm.modules.hashing;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyType;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The constructor of {@code blake2b} and {@code blake2s}, which fills in the parameter block. */
@Builtins
final class Blake2Methods {
    static final PyType WIDE = PyType.builtin("_blake2.blake2b", PyHash.class, Blake2Methods.class, Blake2bSizes.class)
            .build();
    static final PyType NARROW = PyType.builtin(
                    "_blake2.blake2s", PyHash.class, Blake2Methods.class, Blake2sSizes.class)
            .build();

    private Blake2Methods() {}

    @Def(
            "__new__(data=b'', /, *, digest_size=?, key=b'', salt=b'', person=b'', fanout=1, depth=1, leaf_size=0, node_offset=0, node_depth=0, inner_size=0, last_node=False, usedforsecurity=True)")
    static PyHash create(
            PyType type,
            Object data,
            @Nullable Integer digestSize,
            Buffer key,
            Buffer salt,
            Buffer person,
            int fanout,
            int depth,
            BigInteger leafSize,
            BigInteger nodeOffset,
            int nodeDepth,
            int innerSize,
            boolean lastNode,
            boolean secure) {
        int size = type == WIDE ? Blake2bSizes.MAX_DIGEST_SIZE : Blake2sSizes.MAX_DIGEST_SIZE;
        int length = digestSize == null ? size : digestSize;
        ByteBuffer parameters = ByteBuffer.allocate(size)
                .put(within("digest_size", length, 1, size))
                .put((byte) atMost("key", key, size).length)
                .put(within("fanout", fanout, 0, 0xFF))
                .put(within("depth", depth, 1, 0xFF))
                .put(unsigned("leaf_size", leafSize, 4))
                .put(unsigned("node_offset", nodeOffset, type == WIDE ? 8 : 6))
                .put(within("node_depth", nodeDepth, 0, 0xFF))
                .put(within("inner_size", innerSize, 0, size))
                .put(size / 2, atMost("salt", salt, size / 4))
                .put(size / 4 * 3, atMost("person", person, size / 4));
        Blake2 hasher = new Blake2(parameters.array(), lastNode);
        if (key.length > 0) {
            hasher.update(Buffer.of(Arrays.copyOf(key.toArray(), 2 * size)));
        }
        return new PyHash(type, type.shortName(), length, 2 * size, hasher).with(data);
    }

    private static byte within(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw Errors.valueError(name + " must be between " + least + " and " + most);
        }
        return (byte) value;
    }

    private static byte[] atMost(String name, Buffer value, int most) {
        if (value.length > most) {
            throw Errors.valueError("maximum " + name + " length is " + most + " bytes");
        }
        return value.toArray();
    }

    private static byte[] unsigned(String name, BigInteger value, int size) {
        if (value.signum() < 0) {
            throw Errors.valueError("value must be positive");
        } else if (value.bitLength() > size * Byte.SIZE) {
            throw Errors.overflowError(name + " is too large");
        }
        return Arrays.copyOf(
                ByteBuffer.allocate(Long.BYTES)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putLong(value.longValue())
                        .array(),
                size);
    }
}
