package dev.ablate.api.web;

/** Text that a program printed, as opposed to a name, where a refusal would lose more than it protects. */
public final class Texts {
    private Texts() {}

    /** PostgreSQL's text cannot hold U+0000. */
    public static String storable(String output) {
        return output.replace('\0', '\uFFFD');
    }
}
