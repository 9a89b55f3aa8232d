package dev.ablate.vm.types.text;

import static dev.ablate.vm.object.PySingleton.ELLIPSIS;
import static dev.ablate.vm.object.PySingleton.NONE;
import static dev.ablate.vm.object.protocol.Ops.typeName;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Convention;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Getter;
import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyBytes;
import dev.ablate.vm.object.PyError;
import dev.ablate.vm.object.PyInt;
import dev.ablate.vm.object.PyIterator;
import dev.ablate.vm.object.PyList;
import dev.ablate.vm.object.PySlice;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.object.protocol.Convert;
import dev.ablate.vm.object.protocol.Iteration;
import dev.ablate.vm.object.protocol.Ops;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The methods of memoryview. */
@Builtins
public final class MemoryViewMethods {
    private static final int MOST_DIMENSIONS = 64;

    private MemoryViewMethods() {}

    private static final class ItemIterator extends PyIterator {
        static final PyType TYPE =
                PyType.builtin("memory_iterator", PyIterator.class).build();

        private final PyMemoryView view;
        private int index;

        ItemIterator(PyMemoryView view) {
            super(TYPE);
            this.view = view;
        }

        @Override
        public @Nullable Object next() {
            return index < view.layout.shape()[0] ? item(view, (long) index++) : null;
        }
    }

    @Def("__new__(object)")
    static PyMemoryView create(PyType type, Object value) {
        return PyMemoryView.of(value);
    }

    @Def(value = "_from_flags(object, flags)", kind = Def.Kind.CLASS)
    static PyMemoryView fromFlags(PyType type, Object value, int flags) {
        return PyMemoryView.of(value, flags);
    }

    @Def("__repr__()")
    static String repr(PyMemoryView self) {
        return (self.isReleased() ? "<released memory at " : "<memory at ") + Ops.address(self) + ">";
    }

    @Def("__hash__()")
    static long hash(PyMemoryView self) {
        if (self.hash == null) {
            if (!isReadOnly(self)) {
                throw Errors.valueError("cannot hash writable memoryview object");
            } else if (!ViewItems.isBytes(self.format)) {
                throw Errors.valueError("memoryview: hashing is restricted to formats 'B', 'b' or 'c'");
            }
            Ops.hash(self.loan.exporter);
            self.hash = PyBytes.of(self.gather(false)).hash();
        }
        return self.hash;
    }

    @Def("__len__()")
    static int length(PyMemoryView self) {
        if (dimensions(self) == 0) {
            throw Errors.typeError("0-dim memory has no length");
        }
        return self.layout.shape()[0];
    }

    @Def("__iter__()")
    static PyIterator iterate(PyMemoryView self) {
        if (dimensions(self) == 0) {
            throw invalidScalarIndex();
        }
        return new ItemIterator(self);
    }

    @Def("__getitem__(key, /)")
    static Object item(PyMemoryView self, Object key) {
        if (dimensions(self) == 0 && key == ELLIPSIS) {
            return self;
        } else if (dimensions(self) > 0 && key instanceof PySlice slice) {
            PyMemoryView kept = self.derive(self.format, self.layout, self.readOnly); // __index__ may release self.
            try {
                return kept.derive(self.format, self.layout.slice(slice), self.readOnly);
            } finally {
                kept.release();
            }
        }
        return self.itemAt(offsetOf(self.layout, key));
    }

    @Def("__setitem__(key, value, /)")
    static void setItem(PyMemoryView self, Object key, Object value) {
        checkWritable(self);
        ViewLayout layout = self.layout;
        if (dimensions(self) > 0 && key instanceof PySlice slice) {
            if (dimensions(self) > 1) {
                throw unsupported("memoryview slice assignments are currently restricted to ndim = 1");
            }
            assign(self, layout.slice(slice), value);
        } else {
            int offset = offsetOf(layout, dimensions(self) == 0 && key == ELLIPSIS ? PyTuple.EMPTY : key);
            long bits = ViewItems.pack(self.format, value);
            ViewItems.write(bits, layout.itemSize(), self.memory(), offset);
        }
    }

    @Def("__delitem__(key, /)")
    static void deleteItem(PyMemoryView self, Object key) {
        checkWritable(self);
        throw Errors.typeError("cannot delete memory");
    }

    private static void checkWritable(PyMemoryView self) {
        if (isReadOnly(self)) {
            throw Errors.typeError("cannot modify read-only memory");
        }
    }

    private static void assign(PyMemoryView self, ViewLayout target, Object value) {
        PyMemoryView source = PyMemoryView.of(Buffer.isBytesLike(value) ? value : Buffer.from(value));
        byte[] row = source.gather(false);
        source.release();
        Buffer memory = self.memory();
        if (ViewItems.codeOf(source.format) != ViewItems.codeOf(self.format)
                || !Arrays.equals(source.layout.shape(), target.shape())) {
            throw Errors.valueError("memoryview assignment: lvalue and rvalue have different structures");
        }
        int run = target.isDense(false) ? row.length : target.itemSize();
        for (int i = 0; i * run < row.length; i++) {
            System.arraycopy(row, i * run, memory.array, memory.offset + target.offsetOf(i, false), run);
        }
    }

    private static int offsetOf(ViewLayout layout, Object key) {
        int dimensions = layout.shape().length;
        if (dimensions == 0 && !(key instanceof PyTuple tuple && tuple.size() == 0)) {
            throw invalidScalarIndex();
        } else if (Convert.hasIndex(key)) {
            if (dimensions > 1) {
                throw unsupported("multi-dimensional sub-views are not implemented");
            }
            return layout.offset() + layout.step(0, Convert.toIndex(key, Exceptions.INDEX_ERROR));
        }
        Object[] indices = key instanceof PyTuple tuple ? tuple.items : new Object[] {key};
        if (!Arrays.stream(indices).allMatch(Convert::hasIndex)) {
            throw Arrays.stream(indices).allMatch(PySlice.class::isInstance)
                    ? unsupported("multi-dimensional slicing is not implemented")
                    : Errors.typeError("memoryview: invalid slice key");
        } else if (indices.length < dimensions) {
            throw unsupported("sub-views are not implemented");
        } else if (indices.length > dimensions) {
            throw Errors.typeError(
                    "cannot index " + dimensions + "-dimension view with " + indices.length + "-element tuple");
        }
        int offset = layout.offset();
        for (int i = 0; i < dimensions; i++) {
            offset += layout.step(i, Convert.toIndex(indices[i], Exceptions.INDEX_ERROR));
        }
        return offset;
    }

    @Def("tobytes(order='C')")
    static PyBytes toBytes(PyMemoryView self, Object order) {
        if (order != NONE && !(order instanceof PyStr)) {
            throw Errors.typeError("tobytes() argument 'order' must be str or None, not " + typeName(order));
        } else if (order instanceof PyStr name && !name.is("C") && !name.is("F") && !name.is("A")) {
            throw Errors.valueError("order must be 'C', 'F' or 'A'");
        }
        return PyBytes.of(self.gather(order instanceof PyStr name && name.is("F")));
    }

    @Def("hex(sep=?, bytes_per_sep=1)")
    static PyStr hex(PyMemoryView self, @Nullable Object separator, int group) {
        return Hex.text(PyMemoryView.contents(self), separator, group);
    }

    @Def("tolist()")
    static Object toList(PyMemoryView self) {
        return toList(self, 0, self.checkOpen().offset());
    }

    private static Object toList(PyMemoryView self, int dimension, int offset) {
        if (dimension == self.layout.shape().length) {
            return self.itemAt(offset);
        }
        Object[] items = new Object[self.layout.shape()[dimension]];
        for (int i = 0; i < items.length; i++) {
            items[i] = toList(self, dimension + 1, offset + self.layout.step(dimension, i));
        }
        return PyList.of(items);
    }

    @Def("cast(format, shape=?)")
    static PyMemoryView cast(PyMemoryView self, String format, @Nullable Object shape) {
        ViewLayout layout = self.checkOpen();
        int size = ViewItems.sizeOf(format);
        if (!layout.isDense(false)) {
            throw Errors.typeError("memoryview: casts are restricted to C-contiguous views");
        } else if ((shape != null || dimensions(self) != 1) && layout.itemCount() == 0) {
            throw Errors.typeError("memoryview: cannot cast view with zeros in shape or strides");
        } else if (size == 0) {
            throw Errors.valueError("memoryview: destination format must be a native single character format "
                    + "prefixed with an optional '@'");
        } else if (!ViewItems.isBytes(format) && !ViewItems.isBytes(self.format)) {
            throw Errors.typeError("memoryview: cannot cast between two non-byte formats");
        } else if (layout.byteCount() % size != 0) {
            throw Errors.typeError("memoryview: length is not a multiple of itemsize");
        }
        int count = layout.byteCount() / size;
        int[] extents = shape == null ? new int[] {count} : shapeOf(shape, dimensions(self), count);
        return self.derive(format, ViewLayout.dense(layout.offset(), size, extents), self.readOnly);
    }

    private static int[] shapeOf(Object shape, int oldDimensions, int count) {
        if (!(shape instanceof PyList || shape instanceof PyTuple)) {
            throw Errors.typeError("shape must be a list or a tuple");
        }
        Object[] given = Iteration.toArray(shape);
        if (given.length > MOST_DIMENSIONS) {
            throw Errors.valueError("memoryview: number of dimensions must not exceed " + MOST_DIMENSIONS);
        } else if (oldDimensions != 1 && given.length != 1) {
            throw Errors.typeError("memoryview: cast must be 1D -> ND or ND -> 1D");
        }
        int[] extents = new int[given.length];
        long product = 1;
        for (int i = 0; i < given.length; i++) {
            if (PyInt.unwrap(given[i]) == null) {
                throw Errors.typeError("memoryview.cast(): elements of shape must be integers");
            }
            long extent = Convert.toLong(given[i]);
            if (extent <= 0) {
                throw Errors.valueError("memoryview.cast(): elements of shape must be integers > 0");
            } else if (extent > Long.MAX_VALUE / product) {
                throw Errors.valueError("memoryview.cast(): product(shape) > SSIZE_MAX");
            }
            product *= extent;
            extents[i] = (int) extent;
        }
        if (product != count) {
            throw Errors.typeError("memoryview: product(shape) * itemsize != buffer size");
        }
        return extents;
    }

    @Def("toreadonly()")
    static PyMemoryView toReadOnly(PyMemoryView self) {
        return self.derive(self.format, self.layout, true);
    }

    @Def("release()")
    static void release(PyMemoryView self) {
        self.release();
    }

    @Def("__release_buffer__(buffer, /)")
    static void releaseBuffer(PyMemoryView self, PyMemoryView view) {
        view.releaseBy(self);
    }

    @Def("__enter__()")
    static PyMemoryView enter(PyMemoryView self) {
        self.checkOpen();
        return self;
    }

    @Def(value = "__exit__(*args)", convention = Convention.VARARGS)
    static void exit(PyMemoryView self, Object[] arguments) {
        self.release();
    }

    @Getter("obj")
    static Object exporter(PyMemoryView self) {
        self.checkOpen();
        return self.loan.lender != null ? self.loan.lender : self.loan.exporter;
    }

    @Getter("nbytes")
    static int byteCount(PyMemoryView self) {
        return self.checkOpen().byteCount();
    }

    @Getter("readonly")
    static boolean isReadOnly(PyMemoryView self) {
        self.checkOpen();
        return self.readOnly;
    }

    @Getter("itemsize")
    static int itemSize(PyMemoryView self) {
        return self.checkOpen().itemSize();
    }

    @Getter("format")
    static String format(PyMemoryView self) {
        self.checkOpen();
        return self.format;
    }

    @Getter("ndim")
    static int dimensions(PyMemoryView self) {
        return self.checkOpen().shape().length;
    }

    @Getter("shape")
    static PyTuple shape(PyMemoryView self) {
        return PyTuple.of(
                Arrays.stream(self.checkOpen().shape()).asLongStream().boxed().toArray());
    }

    @Getter("strides")
    static PyTuple strides(PyMemoryView self) {
        return PyTuple.of(Arrays.stream(self.checkOpen().strides()).boxed().toArray());
    }

    @Getter("suboffsets")
    static PyTuple suboffsets(PyMemoryView self) {
        self.checkOpen();
        return PyTuple.EMPTY;
    }

    @Getter("c_contiguous")
    static boolean isDenseByRows(PyMemoryView self) {
        return self.checkOpen().isDense(false);
    }

    @Getter("f_contiguous")
    static boolean isDenseByColumns(PyMemoryView self) {
        return self.checkOpen().isDense(true);
    }

    @Getter("contiguous")
    static boolean isDense(PyMemoryView self) {
        return isDenseByRows(self) || isDenseByColumns(self);
    }

    private static PyError invalidScalarIndex() {
        return Errors.typeError("invalid indexing of 0-dim memory");
    }

    private static PyError unsupported(String message) {
        return Errors.of(Exceptions.NOT_IMPLEMENTED_ERROR, message);
    }
}
