package dev.ablate.vm.syntax.ast;

import dev.ablate.vm.syntax.SourceCharacters;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the front end needs to know about the values of literals. */
public final class Constants {
    /** A complex number that a pattern spells as a sum. */
    private record Complex(double real, double imaginary) {}

    private Constants() {}

    /** The name of the value's Python type, or null for a value that the parser does not make. */
    public static @Nullable String typeName(Object value) {
        if (value instanceof Singleton) {
            return value == Singleton.NONE ? "NoneType" : "ellipsis";
        }
        if (value instanceof Number) {
            return value instanceof Double ? "float" : "int";
        }
        if (value instanceof Text) {
            return "str";
        }
        if (value instanceof Bytes) {
            return "bytes";
        }
        return value instanceof Boolean ? "bool" : value instanceof Imaginary ? "complex" : null;
    }

    /** The value of a literal in a pattern, which may be signed or complex; null for anything else. */
    public static @Nullable Object fold(Expr literal) {
        if (literal instanceof Expr.UnaryOp unary && unary.operand() instanceof Expr.Constant constant) {
            Object value = constant.value();
            if (value instanceof Imaginary imaginary) {
                return new Complex(-0.0, -imaginary.value());
            }
            if (value instanceof Double real) {
                return -real;
            }
            return value instanceof Number ? new BigInteger(value.toString()).negate() : null;
        }
        if (literal instanceof Expr.BinOp sum
                && fold(sum.left()) instanceof Number real
                && fold(sum.right()) instanceof Imaginary imaginary) {
            return new Complex(
                    real.doubleValue(), sum.op() == Operator.ADD ? imaginary.value() : 0 - imaginary.value());
        }
        return literal instanceof Expr.Constant constant ? constant.value() : null;
    }

    /** An object that equals another value's just when Python finds the two values equal. */
    public static Object equalityKey(Object value) {
        if (value instanceof Imaginary imaginary) {
            return equalityKey(new Complex(0, imaginary.value()));
        }
        if (value instanceof Complex complex) {
            return complex.imaginary() == 0
                    ? equalityKey(complex.real())
                    : new Complex(complex.real() + 0.0, complex.imaginary());
        }
        if (value instanceof Boolean truth) {
            return truth ? BigInteger.ONE : BigInteger.ZERO;
        }
        if (value instanceof Double real) {
            return real % 1 == 0 ? new BigDecimal(real).toBigInteger() : real;
        }
        if (value instanceof Long integer) {
            return BigInteger.valueOf(integer);
        }
        return value instanceof Bytes ? repr(value) : value;
    }

    /** The value as Python's {@code repr} shows it. */
    public static String repr(Object value) {
        if (value instanceof Singleton) {
            return value == Singleton.NONE ? "None" : "Ellipsis";
        }
        if (value instanceof Boolean truth) {
            return truth ? "True" : "False";
        }
        if (value instanceof Double real) {
            return shortest(real, ".0");
        }
        if (value instanceof Imaginary imaginary) {
            return shortest(imaginary.value(), "") + "j";
        }
        if (value instanceof Complex complex) {
            String imaginary = shortest(complex.imaginary(), "") + "j";
            return Double.compare(complex.real(), 0) == 0
                    ? imaginary
                    : "(" + shortest(complex.real(), "") + (imaginary.startsWith("-") ? "" : "+") + imaginary + ")";
        }
        if (value instanceof Bytes bytes) {
            return "b" + quote(Text.ofBmp(new String(bytes.value(), StandardCharsets.ISO_8859_1)), true);
        }
        return value instanceof Text text ? quote(text, false) : value.toString();
    }

    private static String quote(Text text, boolean asciiOnly) {
        char quote = text.toString().contains("'") && !text.toString().contains("\"") ? '"' : '\'';
        StringBuilder out = new StringBuilder().append(quote);
        for (int c : text.toCodePoints()) {
            int named = "\t\n\r\\".indexOf(c);
            if (c == quote || named >= 0) {
                out.append('\\').append(c == quote ? quote : "tnr\\".charAt(named));
            } else if (SourceCharacters.isPrintable(c) && (c < 0x80 || !asciiOnly)) {
                out.appendCodePoint(c);
            } else {
                out.append(String.format(c <= 0xFF ? "\\x%02x" : c <= 0xFFFF ? "\\u%04x" : "\\U%08x", c));
            }
        }
        return out.append(quote).toString();
    }

    /** The fewest digits that read back as the same double. */
    private static String shortest(double value, String suffixIfWhole) {
        if (Math.copySign(1, value) < 0) {
            return "-" + shortest(-value, suffixIfWhole);
        }
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "nan" : "inf";
        }
        BigDecimal rounded;
        int precision = 1;
        do {
            rounded = new BigDecimal(value).round(new MathContext(precision++, RoundingMode.HALF_EVEN));
        } while (rounded.doubleValue() != value);
        int exponent = rounded.precision() - rounded.scale() - 1;
        if (exponent < -4 || exponent >= 16) {
            return rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString()
                    + String.format(Locale.ROOT, "e%+03d", exponent);
        }
        String plain = rounded.toPlainString();
        return plain.contains(".") ? plain : plain + suffixIfWhole;
    }
}
