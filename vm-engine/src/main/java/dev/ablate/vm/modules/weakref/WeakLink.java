package dev.ablate.vm.modules.weakref;

import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/** A weak reference or a proxy. */
abstract class WeakLink extends PyObject {
    final Referents.Referent referent;

    @Nullable
    Object callback;

    WeakLink(PyType type, Referents.Referent referent, @Nullable Object callback) {
        super(type);
        this.referent = referent;
        this.callback = callback;
    }
}
