package dev.ablate.vm.types.exception;

import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyException;
import dev.ablate.vm.object.PyList;

/** What {@code except*} needs of exception groups. */
public final class ExceptionGroups {
    private ExceptionGroups() {}

    /** The part of an exception that a clause takes, as a group, and the rest. Either may be None. */
    public record Split(Object matched, Object rest) {}

    public static Split match(Object exceptionOrNone, Object classes) {
        throw Errors.unsupported("except*");
    }

    /** What a try statement raises at its end, or None: {@code raised} has each clause's exception, then the rest. */
    public static Object combine(PyException original, PyList raised) {
        throw Errors.unsupported("except*");
    }
}
