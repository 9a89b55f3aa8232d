package dev.ablate.vm.runtime;

import dev.ablate.vm.object.CallableMethods;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/**
 * What the VM leaves out. Where the library needs a name to import, it is a function that fails. Where the library
 * tests for a name and does without, it is absent, and the error for its absence gives the reason.
 */
public final class LeftOut {
    private static final class Function extends PyObject {
        static final PyType TYPE =
                PyType.builtin("unsupported_function", CallableMethods.class).build();

        private final String feature;

        Function(String feature) {
            super(TYPE);
            this.feature = feature;
        }

        @Override
        public Object call(Object[] arguments, PyStr[] keywords) {
            throw Errors.unsupported(feature);
        }
    }

    private LeftOut() {}

    /** Adds functions that fail when called. Spaces separate their names. */
    public static void addFunctions(PyDict namespace, String feature, String names) {
        for (String name : names.split(" ")) {
            namespace.put(name, new Function(feature));
        }
    }

    /** What to add to the message that a module, or {@code module.attribute}, is missing. Mostly nothing. */
    public static String explain(String name) {
        String feature = feature(name);
        return feature == null ? "" : ": Ablate's VM does not support " + feature;
    }

    private static @Nullable String feature(String name) {
        return switch (name) {
            case "_ctypes", "_sqlite3", "_tkinter", "_curses", "_dbm", "_gdbm", "_bz2", "_lzma", "zlib", "pyexpat" ->
                "this C extension";
            case "_crypt", "audioop", "mmap", "readline", "fcntl", "termios", "resource", "syslog", "pwd", "grp" ->
                "this C extension";
            case "_ssl" -> "sockets";
            case "_multiprocessing", "_posixshmem", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawnv" ->
                "subprocesses";
            case "_lsprof", "_tracemalloc" -> "tracing";
            case "_symtable" -> "bytecode introspection";
            case "sys.getrefcount" -> "reference counts";
            default -> null;
        };
    }
}
