package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyIterator;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/** Steps through a dict, either way. */
@Builtins
public final class DictIterator extends PyIterator {
    private static final PyType[] FORWARD = types("dict_");
    private static final PyType[] BACKWARD = types("dict_reverse");

    public final DictPart part;
    public final boolean backward;
    private @Nullable PyDict dict;
    private int expectedSize;
    private int position;
    private int remaining;
    private @Nullable PyTuple pair;

    DictIterator(PyDict dict, DictPart part, boolean backward) {
        super((backward ? BACKWARD : FORWARD)[part.ordinal()]);
        this.dict = dict;
        this.part = part;
        this.backward = backward;
        this.expectedSize = this.remaining = dict.size();
        this.position = backward ? dict.previousEntry(Integer.MAX_VALUE) : 0;
    }

    private static PyType[] types(String prefix) {
        String[] nouns = {"key", "value", "item"};
        PyType[] types = new PyType[nouns.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = PyType.builtin(prefix + nouns[i] + "iterator", PyIterator.class, DictIterator.class)
                    .build();
        }
        return types;
    }

    @Override
    public @Nullable Object next() {
        PyDict source = dict;
        int entry = source == null ? -1 : advance(source);
        return source == null || entry < 0 ? null : part.of(source, entry);
    }

    @Override
    public @Nullable Object nextToUnpack() {
        PyDict source = dict;
        if (source == null || part != DictPart.ITEMS) {
            return next();
        }
        int entry = advance(source);
        pair = entry < 0 ? null : refill(pair, source.keyAt(entry), source.valueAt(entry));
        return pair;
    }

    /** The next entry's number, or -1. */
    private int advance(PyDict source) {
        if (source.size() != expectedSize) {
            expectedSize = -1;
            throw Errors.runtimeError("dictionary changed size during iteration");
        }
        int entry = backward ? source.previousEntry(position) : source.nextEntry(position);
        if (entry < 0 || remaining == 0) {
            dict = null;
            if (entry >= 0) {
                throw Errors.runtimeError("dictionary keys changed during iteration");
            }
            return -1;
        }
        position = backward ? entry - 1 : entry + 1;
        remaining--;
        return entry;
    }

    @Def("__length_hint__()")
    int lengthHint() {
        return dict != null && dict.size() == expectedSize ? remaining : 0;
    }

    @Def("__reduce__()")
    PyTuple reduce() {
        DictIterator copy = new DictIterator(new PyDict(), part, backward);
        copy.dict = dict;
        copy.expectedSize = expectedSize;
        copy.position = position;
        copy.remaining = remaining;
        return IteratorPickling.ofRemaining(copy);
    }
}
