package dev.ablate.vm.codec;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import java.util.HexFormat;

/**
 * Python's classes of characters. Beyond Latin-1 they come from ICU, which has Python 3.12's version of Unicode
 * whatever the JDK, and which most programs never load.
 */
public final class Characters {
    private static final int LATIN_1 = 0x100;
    private static final int LETTERS = 1 << Character.UPPERCASE_LETTER
            | 1 << Character.LOWERCASE_LETTER
            | 1 << Character.TITLECASE_LETTER
            | 1 << Character.MODIFIER_LETTER
            | 1 << Character.OTHER_LETTER;
    private static final int UNPRINTABLE = 1 << UCharacter.CONTROL
            | 1 << UCharacter.FORMAT
            | 1 << UCharacter.SURROGATE
            | 1 << UCharacter.PRIVATE_USE
            | 1 << UCharacter.UNASSIGNED
            | 1 << UCharacter.LINE_SEPARATOR
            | 1 << UCharacter.PARAGRAPH_SEPARATOR
            | 1 << UCharacter.SPACE_SEPARATOR;

    private Characters() {}

    public static boolean isAsciiSpace(int c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }

    public static boolean isSpace(int c) {
        if (c < 0x80) {
            return c <= ' ' && (c >= 0x1C || (c >= '\t' && c <= '\r'));
        }
        return c == 0x85 || Character.isSpaceChar(c);
    }

    public static boolean isLineBreak(int c) {
        return c < ' ' ? (c >= '\n' && c <= '\r') || (c >= 0x1C && c <= 0x1E) : c == 0x85 || c == 0x2028 || c == 0x2029;
    }

    public static boolean isSurrogate(int c) {
        return c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE;
    }

    public static boolean isAlpha(int c) {
        return c < LATIN_1 ? Character.isLetter(c) : (LETTERS >> UCharacter.getType(c) & 1) != 0;
    }

    public static boolean isAlnum(int c) {
        return isAlpha(c) || isNumeric(c);
    }

    public static boolean isDecimal(int c) {
        return c < LATIN_1 ? c >= '0' && c <= '9' : UCharacter.isDigit(c);
    }

    /** -1 for anything but a decimal digit. */
    public static int decimalValue(int c) {
        return !isDecimal(c) ? -1 : c < LATIN_1 ? c - '0' : UCharacter.digit(c);
    }

    public static boolean isDigit(int c) {
        return c < LATIN_1
                ? isDecimal(c) || c == '²' || c == '³' || c == '¹'
                : isDecimal(c) || numericType(c) == UCharacter.NumericType.DIGIT;
    }

    public static boolean isNumeric(int c) {
        return c < LATIN_1 ? isDigit(c) || (c >= '¼' && c <= '¾') : numericType(c) != UCharacter.NumericType.NONE;
    }

    public static boolean isLower(int c) {
        return c < LATIN_1 ? Character.isLowerCase(c) : UCharacter.isULowercase(c);
    }

    public static boolean isUpper(int c) {
        return c < LATIN_1 ? Character.isUpperCase(c) : UCharacter.isUUppercase(c);
    }

    public static boolean isTitle(int c) {
        return c >= LATIN_1 && UCharacter.isTitleCase(c);
    }

    public static boolean isCased(int c) {
        return isLower(c) || isUpper(c) || isTitle(c);
    }

    public static boolean isPrintable(int c) {
        if (c < LATIN_1) {
            return c < 0x7F ? c >= ' ' : c > 0xA0 && c != 0xAD;
        }
        return (UNPRINTABLE >> UCharacter.getType(c) & 1) == 0;
    }

    public static boolean isIdentifierStart(int c) {
        return c < LATIN_1 ? c == '_' || Character.isLetter(c) : UCharacter.hasBinaryProperty(c, UProperty.XID_START);
    }

    public static boolean isIdentifierPart(int c) {
        return c < LATIN_1
                ? isIdentifierStart(c) || isDecimal(c) || c == '·'
                : UCharacter.hasBinaryProperty(c, UProperty.XID_CONTINUE);
    }

    /** -1 for anything but an ASCII hexadecimal digit. */
    public static int hexValue(int c) {
        return HexFormat.isHexDigit(c) ? HexFormat.fromHexDigit(c) : -1;
    }

    private static int numericType(int c) {
        return UCharacter.getIntPropertyValue(c, UProperty.NUMERIC_TYPE);
    }
}
