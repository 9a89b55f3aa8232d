package dev.ablate.vm.syntax;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the comment that declares a source's encoding (PEP 263). */
final class CodingLine {
    private static final String MARKER = "coding";

    private CodingLine() {}

    /** The encoding named on line 1, or on line 2 if line 1 holds no code. */
    static @Nullable String find(byte[] source) {
        int start = 0;
        for (int line = 1; line <= 2 && start < source.length; line++) {
            int end = Source.indexOf(source, start, '\n');
            while (start < end && (source[start] == ' ' || source[start] == '\t' || source[start] == '\f')) {
                start++;
            }
            if (start < end && source[start] != '#') {
                return null;
            }
            String name = nameIn(new String(source, start, end - start, StandardCharsets.ISO_8859_1));
            if (name != null) {
                return canonical(name);
            }
            start = end + 1;
        }
        return null;
    }

    private static @Nullable String nameIn(String comment) {
        for (int at = comment.indexOf(MARKER); at >= 0; at = comment.indexOf(MARKER, at + 1)) {
            int start = at + MARKER.length();
            if (!comment.startsWith(":", start) && !comment.startsWith("=", start)) {
                continue;
            }
            do {
                start++;
            } while (comment.startsWith(" ", start) || comment.startsWith("\t", start));
            int end = start;
            while (end < comment.length() && isNameCharacter(comment.charAt(end))) {
                end++;
            }
            if (end > start) {
                return comment.substring(start, end);
            }
        }
        return null;
    }

    private static boolean isNameCharacter(char c) {
        return (c < 0x80 && Character.isLetterOrDigit(c)) || c == '-' || c == '_' || c == '.';
    }

    /** Editors add suffixes, as in {@code utf-8-unix}. */
    private static String canonical(String name) {
        String dashed = name.toLowerCase(Locale.ROOT).replace('_', '-').concat("-");
        if (dashed.startsWith("utf-8-")) {
            return "utf-8";
        }
        boolean latin1 =
                dashed.startsWith("latin-1-") || dashed.startsWith("iso-8859-1-") || dashed.startsWith("iso-latin-1-");
        return latin1 ? "iso-8859-1" : name;
    }
}
