package dev.ablate.vm.runtime;

import dev.ablate.vm.object.PyCode;
import dev.ablate.vm.object.PyException;
import dev.ablate.vm.object.PyTraceback;
import java.util.Arrays;

/** Exceptions as Python prints them. */
public final class Tracebacks {
    private Tracebacks() {}

    public static String format(PyException exception) {
        StringBuilder text = new StringBuilder("Traceback (most recent call last):\n");
        for (PyTraceback entry = exception.traceback; entry != null; entry = entry.next) {
            PyCode code = entry.frame.code();
            text.append("  File \"" + code.filename + "\", line " + entry.line + ", in " + code.name + "\n");
        }
        return text + exception.type.name() + ": " + Arrays.toString(exception.args.items) + "\n";
    }
}
