package dev.ablate.vm.object;

import static dev.ablate.vm.object.PySingleton.NOT_IMPLEMENTED;

import dev.ablate.vm.object.binding.ComparisonMethods;
import dev.ablate.vm.object.protocol.Comparison;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A str, indexed by code point in constant time. It is <em>narrow</em> when every code point fits a char; then a Java
 * String holds one char for each, and two adjacent surrogates stay two code points. Otherwise an int array holds them.
 *
 * <p>{@link #equals} and {@link #hashCode} are those of exact strs, whatever the type.
 */
public final class PyStr extends PyObject implements CodeUnits, ComparisonMethods.Ordered {
    public static final PyType TYPE = PyType.builtin("str", ComparisonMethods.class)
            .with(TypeFlag.SUBCLASSABLE, TypeFlag.CONCATENATES, TypeFlag.MATCHES_SELF)
            .build();

    /** Below this length, copying is cheaper than keeping a buffer. */
    private static final int BUFFERED_LENGTH = 256;

    private static final Map<PyStr, PyStr> INTERNED = new ConcurrentHashMap<>(4096);

    /** Immutable, so that threads can share the table without a lock. */
    private record Name(String text, PyStr interned) {}

    private static final Name[] RECENT_NAMES = new Name[8192];

    private static final PyStr[] LATIN_1 = new PyStr[256];

    static {
        for (int c = 0; c < LATIN_1.length; c++) {
            LATIN_1[c] = new PyStr(TYPE, String.valueOf((char) c));
        }
    }

    public static final PyStr EMPTY = new PyStr(TYPE, "");

    private final int length;
    private @Nullable String narrow;
    private int @Nullable [] wide;

    /** In place of the two above until needed: this is the buffer's first {@link #length} code points. */
    private @Nullable StrBuilder buffer;

    private int hash;
    /** Positive if all is ASCII, negative if not, and 0 until asked. */
    private byte ascii;

    private PyStr(PyType type, String narrow) {
        super(type);
        this.narrow = narrow;
        this.length = narrow.length();
    }

    private PyStr(PyType type, int[] wide) {
        super(type);
        this.wide = wide;
        this.length = wide.length;
    }

    private PyStr(StrBuilder buffer) {
        super(TYPE);
        this.buffer = buffer;
        this.length = buffer.length();
    }

    /** From UTF-16, where a surrogate pair is one code point. */
    public static PyStr of(String text) {
        int count = text.codePointCount(0, text.length());
        if (count == text.length()) {
            return ofNarrow(text);
        }
        int[] codePoints = new int[count];
        for (int i = 0, at = 0; i < count; at += Character.charCount(codePoints[i++])) {
            codePoints[i] = text.codePointAt(at);
        }
        return new PyStr(TYPE, codePoints);
    }

    /** From text in which each char is a code point. */
    public static PyStr ofNarrow(String text) {
        if (text.length() > 1) {
            return new PyStr(TYPE, text);
        }
        return text.isEmpty() ? EMPTY : ofCodePoint(text.charAt(0));
    }

    public static PyStr ofCodePoint(int c) {
        if (c < LATIN_1.length) {
            return LATIN_1[c];
        }
        return c <= Character.MAX_VALUE ? new PyStr(TYPE, String.valueOf((char) c)) : new PyStr(TYPE, new int[] {c});
    }

    /** Copies the range. */
    public static PyStr ofCodePoints(int[] codePoints, int from, int to) {
        char[] chars = new char[to - from];
        for (int i = from; i < to; i++) {
            if (codePoints[i] > Character.MAX_VALUE) {
                return new PyStr(TYPE, Arrays.copyOfRange(codePoints, from, to));
            }
            chars[i - from] = (char) codePoints[i];
        }
        return ofNarrow(new String(chars));
    }

    public static PyStr intern(String name) {
        int index = name.hashCode() & (RECENT_NAMES.length - 1);
        Name recent = RECENT_NAMES[index];
        if (recent == null || !recent.text.equals(name)) {
            RECENT_NAMES[index] = recent = new Name(name, of(name).intern());
        }
        return recent.interned;
    }

    /** The one exact str with this text. As in CPython 3.12, it is never freed. */
    public PyStr intern() {
        PyStr exact = withType(TYPE);
        PyStr known = INTERNED.putIfAbsent(exact, exact);
        return known == null ? exact : known;
    }

    /** The same text as an instance of the given type. */
    public PyStr withType(PyType wanted) {
        if (wanted == TYPE && type == TYPE) {
            return this;
        }
        String chars = narrow();
        return chars != null ? new PyStr(wanted, chars) : new PyStr(wanted, codePoints());
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public int at(int index) {
        String chars = narrow;
        if (chars != null) {
            return chars.charAt(index);
        }
        return wide != null ? wide[index] : Objects.requireNonNull(buffer).at(index);
    }

    /** One char for each code point; null if this is not narrow. */
    public @Nullable String narrow() {
        if (buffer != null) {
            PyStr flat = buffer.slice(0, length);
            narrow = flat.narrow;
            wide = flat.wide;
            buffer = null;
        }
        return narrow;
    }

    /** Whether {@link #narrow} would copy the text, and make the next {@link #concat} copy it again. */
    public boolean isBuffered() {
        return buffer != null;
    }

    /** Not to be changed by the caller. */
    public int[] codePoints() {
        String chars = narrow();
        return chars != null ? widen(chars, length) : Objects.requireNonNull(wide);
    }

    public boolean isAscii() {
        if (ascii == 0) {
            int scanned = 0;
            while (scanned < length && at(scanned) < 0x80) {
                scanned++;
            }
            ascii = (byte) (scanned == length ? 1 : -1);
        }
        return ascii > 0;
    }

    /** Each char as a code point, in an array of the given capacity. */
    static int[] widen(CharSequence chars, int capacity) {
        int[] codePoints = new int[capacity];
        for (int i = 0; i < chars.length(); i++) {
            codePoints[i] = chars.charAt(i);
        }
        return codePoints;
    }

    /** An exact str. */
    public PyStr slice(int from, int to) {
        if (to - from == 1) {
            return ofCodePoint(at(from));
        } else if (to - from == length) {
            return withType(TYPE);
        } else if (buffer != null) {
            return buffer.slice(from, to);
        }
        return narrow != null ? ofNarrow(narrow.substring(from, to)) : ofCodePoints(codePoints(), from, to);
    }

    /** An exact str. A long result keeps its buffer for the next append, which makes {@code +=} in a loop linear. */
    public PyStr concat(PyStr other) {
        if (length == 0 || other.length == 0) {
            return (length == 0 ? other : this).withType(TYPE);
        }
        StrBuilder joined = buffer;
        if (joined == null || joined.length() != length) {
            String left = narrow();
            String right = other.narrow();
            if (left != null && right != null && (length < BUFFERED_LENGTH || length < other.length)) {
                return new PyStr(TYPE, left.concat(right));
            }
            joined = new StrBuilder().append(this);
        }
        return new PyStr(joined.append(other));
    }

    /** Orders by code point. */
    public int compare(PyStr other) {
        String left = narrow();
        String right = other.narrow();
        if (left != null && right != null) {
            return left.compareTo(right);
        }
        for (int i = 0; i < length && i < other.length; i++) {
            if (at(i) != other.at(i)) {
                return at(i) - other.at(i);
            }
        }
        return length - other.length;
    }

    @Override
    public Object compare(Comparison comparison, Object other) {
        if (!(other instanceof PyStr that)) {
            return NOT_IMPLEMENTED;
        }
        return comparison.isEquality()
                ? equals(that) == (comparison == Comparison.EQ)
                : comparison.holdsFor(compare(that));
    }

    public boolean is(String text) {
        return length <= text.length() && text.equals(toString());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (this == other) {
            return true;
        }
        if (!(other instanceof PyStr that) || length != that.length) {
            return false;
        }
        String left = narrow();
        String right = that.narrow();
        return left != null ? left.equals(right) : Arrays.equals(wide, that.wide);
    }

    @Override
    public int hashCode() {
        int known = hash;
        return known != 0 ? known : computeHash();
    }

    /** As UTF-16. */
    @Override
    public String toString() {
        String chars = narrow();
        return chars != null ? chars : new String(codePoints(), 0, length);
    }

    private int computeHash() {
        String chars = narrow();
        int computed = chars != null ? chars.hashCode() : Arrays.hashCode(wide);
        hash = computed == -1 ? -2 : computed;
        return hash;
    }
}
