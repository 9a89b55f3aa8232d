package dev.ablate.vm.runtime;

import static dev.ablate.vm.object.PySingleton.NONE;

import dev.ablate.vm.modules.WarningsModule;
import dev.ablate.vm.modules.sys.Unraisable;
import dev.ablate.vm.object.PyError;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyType;

/** Issues Python warnings from Java. */
public final class Warnings {
    private Warnings() {}

    /** Blames the running frame. */
    public static void warn(PyType category, String message) {
        WarningsModule.warnFrom(Vm.current().frame, PyStr.of(message), category, NONE);
    }

    public static void warnExplicit(PyType category, String message, PyStr filename, int line) {
        WarningsModule.warnExplicit(PyStr.of(message), category, filename, line, null, NONE, NONE, NONE);
    }

    /** Reports an exception that nobody can catch, through {@code sys.unraisablehook}. */
    public static void unraisable(PyError error, Object source) {
        Unraisable.report(error, null, source);
    }

    /** The same; the activity follows "Exception ignored" in the report. */
    public static void unraisable(PyError error, String activity, Object source) {
        Unraisable.report(error, "Exception ignored " + activity, source);
    }
}
