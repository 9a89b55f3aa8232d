package dev.ablate.vm.syntax;

/** Receives the warnings about a source. */
public interface WarningListener {
    /** For source whose warnings no one wants. */
    WarningListener IGNORING = (category, message, line) -> true;

    enum Category {
        SYNTAX_WARNING,
        DEPRECATION_WARNING
    }

    /** Returns false if the warning is to be an error, which is then raised as a {@link SyntaxException}. */
    boolean warn(Category category, String message, int line);
}
