package dev.ablate.vm.syntax.parser;

import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Imaginary;
import dev.ablate.vm.syntax.ast.Span;
import dev.ablate.vm.syntax.token.Token;
import dev.ablate.vm.syntax.token.TokenType;
import java.math.BigInteger;
import java.util.Locale;

/** Gives numeric literals their values. */
final class Numbers {
    private static final int DIGITS_THAT_FIT_LONG = 18;

    private final Tokens in;
    private final int maxDigits;

    Numbers(Tokens in, int maxDigits) {
        this.in = in;
        this.maxDigits = maxDigits;
    }

    Expr.Constant number() {
        Token token = in.expect(TokenType.NUMBER);
        return new Expr.Constant(valueOf(token), null, token.span());
    }

    private Object valueOf(Token token) {
        String text = in.text(token).replace("_", "").toLowerCase(Locale.ROOT);
        int bitsPerDigit = text.startsWith("0x") ? 4 : text.startsWith("0o") ? 3 : text.startsWith("0b") ? 1 : 0;
        if (bitsPerDigit > 0) {
            return narrow(fromBits(text.substring(2), bitsPerDigit));
        }
        if (text.endsWith("j")) {
            return new Imaginary(Double.parseDouble(text.substring(0, text.length() - 1)));
        }
        if (text.indexOf('.') >= 0 || text.indexOf('e') >= 0) {
            return Double.valueOf(text);
        }
        if (text.length() <= DIGITS_THAT_FIT_LONG) {
            return Long.valueOf(text);
        }
        if (maxDigits > 0 && text.length() > maxDigits && text.charAt(0) != '0') {
            throw in.error(
                    new Span(token.line(), -1, token.endLine(), -1),
                    "Exceeds the limit (" + maxDigits + " digits) for integer string conversion: value has "
                            + text.length()
                            + " digits; use sys.set_int_max_str_digits() to increase the limit"
                            + " - Consider hexadecimal for huge integer literals to avoid decimal conversion limits.");
        }
        return narrow(new BigInteger(text));
    }

    /** BigInteger's own parser takes quadratic time, and these literals have no limit. */
    private static BigInteger fromBits(String digits, int bitsPerDigit) {
        byte[] magnitude = new byte[(int) ((long) digits.length() * bitsPerDigit / Byte.SIZE) + 1];
        int next = magnitude.length - 1;
        int pending = 0;
        int pendingBits = 0;
        for (int i = digits.length() - 1; i >= 0; i--) {
            pending |= Character.digit(digits.charAt(i), 16) << pendingBits;
            pendingBits += bitsPerDigit;
            if (pendingBits >= Byte.SIZE) {
                magnitude[next--] = (byte) pending;
                pending >>= Byte.SIZE;
                pendingBits -= Byte.SIZE;
            }
        }
        magnitude[next] = (byte) pending;
        return new BigInteger(1, magnitude);
    }

    private static Object narrow(BigInteger value) {
        return value.bitLength() < Long.SIZE ? Long.valueOf(value.longValue()) : value;
    }
}
