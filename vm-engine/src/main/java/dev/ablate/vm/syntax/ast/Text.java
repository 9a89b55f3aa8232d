package dev.ablate.vm.syntax.ast;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The value of a string literal. A Java string cannot tell a character past U+FFFF from two lone
 * surrogates, which Python can, so text with such a character is kept as code points.
 */
public final class Text {
    public static final Text EMPTY = new Text("", null);

    private final String string;
    private final int @Nullable [] wide;

    private Text(String string, int @Nullable [] wide) {
        this.string = string;
        this.wide = wide;
    }

    /** Text in which each char is one code point, be it a surrogate. */
    public static Text ofBmp(String chars) {
        return new Text(chars, null);
    }

    /** Text in which a surrogate pair is one code point. */
    public static Text of(String utf16) {
        int length = utf16.codePointCount(0, utf16.length());
        return new Text(
                utf16, length == utf16.length() ? null : utf16.codePoints().toArray());
    }

    /** The first {@code length} of the given code points. */
    public static Text of(int[] codePoints, int length) {
        String string = new String(codePoints, 0, length);
        return new Text(string, string.length() == length ? null : Arrays.copyOf(codePoints, length));
    }

    /** Whether each char of {@link #toString} is one code point. */
    public boolean isBmp() {
        return wide == null;
    }

    public boolean isEmpty() {
        return string.isEmpty();
    }

    public Text concat(Text other) {
        int[] head = toCodePoints();
        int[] tail = other.toCodePoints();
        int[] both = Arrays.copyOf(head, head.length + tail.length);
        System.arraycopy(tail, 0, both, head.length, tail.length);
        return of(both, both.length);
    }

    /** A new array. */
    public int[] toCodePoints() {
        if (wide != null) {
            return wide.clone();
        }
        int[] codePoints = new int[string.length()];
        for (int i = 0; i < codePoints.length; i++) {
            codePoints[i] = string.charAt(i);
        }
        return codePoints;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Text text && string.equals(text.string) && Arrays.equals(wide, text.wide);
    }

    @Override
    public int hashCode() {
        return string.hashCode();
    }

    /** The text in UTF-16, without copying. */
    @Override
    public String toString() {
        return string;
    }
}
