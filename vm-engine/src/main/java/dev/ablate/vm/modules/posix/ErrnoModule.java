package dev.ablate.vm.modules.posix;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Setup;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyStr;

/** {@code errno}. */
@Builtins(module = true)
final class ErrnoModule {
    private ErrnoModule() {}

    @Setup
    static void setup(PyDict namespace) {
        PyDict names = new PyDict();
        for (Errno errno : Errno.values()) {
            namespace.put(errno.name(), (long) errno.number);
            names.put((long) errno.number, PyStr.of(errno.name()));
        }
        namespace.put("EWOULDBLOCK", (long) Errno.EAGAIN.number);
        namespace.put("EOPNOTSUPP", (long) Errno.ENOTSUP.number);
        namespace.put("errorcode", names);
    }
}
