package dev.ablate.vm.syntax;

import java.text.Normalizer;

/** What the language needs to know of Unicode. */
public final class SourceCharacters {
    private static final int VERTICAL_TILDE = 0x2E2F;

    private SourceCharacters() {}

    /** Unicode's XID_Start, and the underscore. */
    public static boolean isIdentifierStart(int c) {
        if (c == '_') {
            return true;
        }
        if (!Character.isUnicodeIdentifierStart(c) || c == VERTICAL_TILDE) {
            return false;
        }
        String normal = normalize(Character.toString(c));
        return Character.isUnicodeIdentifierStart(normal.codePointAt(0)) && allIdentifierParts(normal);
    }

    /** Unicode's XID_Continue. */
    public static boolean isIdentifierPart(int c) {
        return isPart(c) && allIdentifierParts(normalize(Character.toString(c)));
    }

    /** The form in which identifiers are compared. */
    public static String normalize(String identifier) {
        return Normalizer.normalize(identifier, Normalizer.Form.NFKC);
    }

    /** Whether {@code repr} shows the character as it is. */
    public static boolean isPrintable(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.PRIVATE_USE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            case Character.SPACE_SEPARATOR -> c == ' ';
            default -> true;
        };
    }

    /** The character that a name in an escape stands for, or -1. */
    public static int lookUp(String name) {
        try {
            return name.equals(name.strip()) ? Character.codePointOf(name) : -1;
        } catch (IllegalArgumentException unknown) {
            return -1;
        }
    }

    private static boolean isPart(int c) {
        return Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c) && c != VERTICAL_TILDE;
    }

    private static boolean allIdentifierParts(String text) {
        return text.codePoints().allMatch(SourceCharacters::isPart);
    }
}
