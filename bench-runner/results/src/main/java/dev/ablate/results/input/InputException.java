package dev.ablate.results.input;

import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;

/** Input that cannot be used. The message is written for the user and names the place and the cause. */
public final class InputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** The same fault, said of a named file. */
    public InputException in(Object file) {
        return new InputException(file + ": " + getMessage(), this);
    }

    /** A syntax error, at the line and column that the parser gives. */
    public static InputException syntax(String language, JacksonException e) {
        TokenStreamLocation at = e.getLocation();
        String place = at == null || at.getLineNr() < 1
                ? ""
                : "line " + at.getLineNr() + ", column " + at.getColumnNr() + ": ";
        // Jackson appends advice on its own settings, which a user cannot act on.
        String cause = String.valueOf(e.getOriginalMessage())
                .replaceAll(
                        "(?s) \\((?:start marker|for \\w+ starting) at .*|: enable `.*| \\(bound as .*|, from `[^`]*`",
                        "");
        return new InputException(place + "not valid " + language + ": " + cause, e);
    }
}
