package dev.ablate.vm.types.container;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyIterator;
import dev.ablate.vm.object.PySet;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/** Steps through a set or frozenset. */
@Builtins
public final class SetIterator extends PyIterator {
    public static final PyType TYPE =
            PyType.builtin("set_iterator", PyIterator.class, SetIterator.class).build();

    private @Nullable PySet set;
    private int expectedSize;
    private int position;
    private int remaining;

    SetIterator(PySet set) {
        super(TYPE);
        this.set = set;
        this.expectedSize = this.remaining = set.size();
    }

    @Override
    public @Nullable Object next() {
        PySet source = set;
        if (source == null) {
            return null;
        } else if (source.size() != expectedSize) {
            expectedSize = -1;
            throw Errors.runtimeError("Set changed size during iteration");
        }
        int slot = source.nextEntry(position);
        if (slot < 0) {
            set = null;
            return null;
        }
        position = slot + 1;
        remaining--;
        return source.keyAt(slot);
    }

    @Def("__length_hint__()")
    int lengthHint() {
        return set != null && set.size() == expectedSize ? Math.max(0, remaining) : 0;
    }

    @Def("__reduce__()")
    PyTuple reduce() {
        SetIterator copy = new SetIterator(new PySet(PySet.TYPE));
        copy.set = set;
        copy.expectedSize = expectedSize;
        copy.position = position;
        return IteratorPickling.ofRemaining(copy);
    }
}
