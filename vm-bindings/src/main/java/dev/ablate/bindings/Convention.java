package dev.ablate.bindings;

/** How CPython passes arguments to a built-in. It decides how a call site specializes, and nothing else. */
public enum Convention {
    /** Whichever of the next four fits the signature, as Argument Clinic would choose. */
    IMPLIED,
    NOARGS,
    O,
    FASTCALL,
    FASTCALL_KEYWORDS,
    VARARGS,
    VARARGS_KEYWORDS,
    /** Also receives its defining class, as the methods of {@code re.Pattern} do. */
    METHOD_FASTCALL_KEYWORDS
}
