package dev.ablate.vm.runtime;

import dev.ablate.vm.object.PyError;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyType;

/** Issues Python warnings from Java. */
public final class Warnings {
    private Warnings() {}

    /** Blames the running frame. */
    public static void warn(PyType category, String message) {}

    public static void warnExplicit(PyType category, String message, PyStr filename, int line) {}

    /** Reports an exception that nobody can catch, through {@code sys.unraisablehook}. */
    public static void unraisable(PyError error, Object source) {}
}
