package dev.ablate.vm.types.container;

import dev.ablate.vm.object.Errors;

/** Checks for built-ins that take {@code *args} apart themselves. */
public final class Arity {
    private Arity() {}

    public static void check(String function, int given, int least, int most) {
        if (given < least || given > most) {
            int limit = given < least ? least : most;
            String bound = least == most ? "" : given < least ? "at least " : "at most ";
            throw Errors.typeError(function + " expected " + bound + limit + (limit == 1 ? " argument" : " arguments")
                    + ", got " + given);
        }
    }
}
