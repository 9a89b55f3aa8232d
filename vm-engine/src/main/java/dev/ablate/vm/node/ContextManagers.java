package dev.ablate.vm.node;

import static dev.ablate.vm.object.Ops.typeOf;

import dev.ablate.vm.object.Attributes;
import dev.ablate.vm.object.Calls;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Ops;
import dev.ablate.vm.object.PyException;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.object.Special;

/** The with statement's calls. */
final class ContextManagers {
    private ContextManagers() {}

    /** Also checks that the manager can be entered. */
    static Object exitMethod(Object manager, boolean async) {
        PyType type = typeOf(manager);
        Special exit = async ? Special.AEXIT : Special.EXIT;
        Object method = type.special(exit);
        boolean enters = type.special(async ? Special.AENTER : Special.ENTER) != null;
        if (!enters || method == null) {
            throw Errors.typeError("'" + type.name() + "' object does not support the " + (async ? "asynchronous " : "")
                    + "context manager protocol" + (enters ? " (missed " + exit.dunder + " method)" : ""));
        }
        return Attributes.bind(method, manager, type);
    }

    static Object enter(Object manager, boolean async) {
        Object method = typeOf(manager).special(async ? Special.AENTER : Special.ENTER);
        return Calls.callSpecial(Ops.orNone(method), manager);
    }

    static Object exit(Object exitMethod, PyException exception) {
        return Calls.call(exitMethod, exception.type, exception, Ops.orNone(exception.traceback));
    }
}
