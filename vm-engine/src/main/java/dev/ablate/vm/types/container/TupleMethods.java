package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Ops;
import dev.ablate.vm.object.PySlice;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyTupleIterator;
import dev.ablate.vm.object.PyType;

/** The methods of tuple, beyond {@link SequenceMethods}. */
@Builtins
public final class TupleMethods {
    // The primes of xxHash, which CPython uses too; the order of a set of tuples depends on them.
    private static final long PRIME_1 = 0x9E3779B185EBCA87L;
    private static final long PRIME_2 = 0xC2B2AE3D27D4EB4FL;
    private static final long PRIME_5 = 0x27D4EB2F165667C5L;

    private TupleMethods() {}

    @Def("__new__(iterable=(), /)")
    static PyTuple create(PyType type, Object iterable) {
        PyTuple exact = PyTuple.fromIterable(iterable);
        return type == PyTuple.TYPE ? exact : new PyTuple(type, exact.items);
    }

    @Def("__getitem__(key, /)")
    static Object get(PyTuple self, Object key) {
        if (!(key instanceof PySlice slice)) {
            return Sequences.item(self, key);
        }
        PySlice.Selection selection = slice.bounds().of(self.size());
        return selection.step() == 1 && selection.count() == self.size() && self.type == PyTuple.TYPE
                ? self
                : PyTuple.of(Sequences.select(self.items, selection));
    }

    @Def("__iter__()")
    static Object iter(PyTuple self) {
        return new PyTupleIterator(self);
    }

    @Def("__hash__()")
    public static long hash(PyTuple self) {
        long hash = mix(self.items) + (self.size() ^ PRIME_5 ^ 3527539L);
        return hash == -1 ? 1546275796 : hash;
    }

    static long mix(Object... items) {
        long hash = PRIME_5;
        for (Object item : items) {
            hash = Long.rotateLeft(hash + Ops.hash(item) * PRIME_2, 31) * PRIME_1;
        }
        return hash;
    }

    @Def("__add__(value, /)")
    static PyTuple add(PyTuple self, Object other) {
        if (other instanceof PyTuple tail && (self.size() == 0 || tail.size() == 0)) {
            PyTuple whole = self.size() == 0 ? tail : self;
            return whole.type == PyTuple.TYPE ? whole : PyTuple.of(whole.items);
        }
        return PyTuple.of(Sequences.concatenate(self, other));
    }

    @Def("__mul__(value, /)")
    static PyTuple multiply(PyTuple self, long times) {
        return times == 1 && self.type == PyTuple.TYPE ? self : PyTuple.of(Sequences.repeat(self, times));
    }

    @Def("__rmul__(value, /)")
    static PyTuple multiplyReflected(PyTuple self, long times) {
        return multiply(self, times);
    }

    @Def("__getnewargs__()")
    static PyTuple newArguments(PyTuple self) {
        return PyTuple.of(PyTuple.of(self.items));
    }
}
