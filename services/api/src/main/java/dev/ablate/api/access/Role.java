package dev.ablate.api.access;

/** What a token is for. */
public enum Role {
    READ,
    /** Reads, and uploads result files. */
    UPLOAD,
    /** Reads, queues and cancels jobs, and triages changes. */
    RUN,
    /** Leases jobs and reports on them; reads nothing else. */
    RUNNER,
    ADMIN;

    boolean includes(Role needed) {
        return this == needed || this == ADMIN || (needed == READ && this != RUNNER);
    }
}
