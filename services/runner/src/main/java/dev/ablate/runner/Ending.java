package dev.ablate.runner;

import org.jspecify.annotations.Nullable;

/** How an attempt ended. */
record Ending(Outcome outcome, @Nullable String error) {
    enum Outcome {
        DONE,
        /** The job is at fault, and is not tried again. */
        FAILED,
        /** This runner or its machine is at fault, so another attempt may succeed. */
        FAULT,
        /** This runner is stopping. */
        RELEASED
    }
}
