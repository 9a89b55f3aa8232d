package dev.ablate.api.web;

import java.time.Instant;

/** Instants that a request gives for storing. */
public final class Moments {
    private static final Instant LATEST = Instant.parse("3000-01-01T00:00:00Z");

    private Moments() {}

    public static Instant checked(Instant moment) {
        if (moment.isBefore(Instant.EPOCH) || moment.isAfter(LATEST)) {
            throw Problem.badRequest("A date must lie between the years 1970 and 3000.");
        }
        return moment;
    }
}
