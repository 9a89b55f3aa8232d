package dev.ablate.vm.object;

import static dev.ablate.vm.object.Ops.typeOf;
import static dev.ablate.vm.object.PySingleton.NONE;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import org.jspecify.annotations.Nullable;

/** Exposes {@link PyObject#descriptorGet}. */
@Builtins
public final class DescriptorMethods {
    private DescriptorMethods() {}

    @Def("__get__(instance, owner=None, /)")
    static Object get(PyObject self, Object instance, @Nullable Object owner) {
        if (instance == NONE && owner == null) {
            throw Errors.typeError("__get__(None, None) is invalid");
        }
        return self.descriptorGet(
                instance == NONE ? null : instance, owner instanceof PyType type ? type : typeOf(instance));
    }
}
