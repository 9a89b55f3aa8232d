package dev.ablate.vm.runtime;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Declarations;
import dev.ablate.vm.object.PyModule;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.object.Special;
import java.util.Objects;

/**
 * What the bundled library asks for beyond CPython's. It comes from GraalPy's distribution, where a few files use a
 * built-in name {@code __graalpython__}, and {@code datetime} imports an empty {@code _polyglot_datetime}.
 */
@Builtins(module = true)
final class LibraryPatches {
    /** {@code inspect} asks whether a callable is one of these. Nothing is. */
    private static final PyType FOREIGN = PyType.builtin("ForeignType").build();

    private LibraryPatches() {}

    /** With this answer {@code multiprocessing} is CPython's, which fails only once it starts a process. */
    @Def("posix_module_backend()")
    static String posixBackend() {
        return "native";
    }

    static PyModule hostModule() {
        PyModule module = new PyModule("__graalpython__");
        Declarations.populate(module, LibraryPatches.class);
        module.namespace.put("stdlib_home", PyStr.of(Vm.current().host.library().toString()));
        module.namespace.put("ForeignType", FOREIGN);
        module.namespace.put("in_preinitialization", false);
        module.namespace.put("unsafe_object_new", Objects.requireNonNull(PyType.OBJECT.special(Special.NEW)));
        return module;
    }
}
