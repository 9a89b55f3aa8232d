package dev.ablate.api.changes;

/** What people have said of a change. */
public enum ChangeState {
    /** Seen in runs that were measured apart, and not yet repeated side by side. */
    NEW,
    CONFIRMED,
    EXPECTED,
    DISMISSED
}
