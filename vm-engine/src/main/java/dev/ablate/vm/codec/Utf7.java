package dev.ablate.vm.codec;

import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.PyStr;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** UTF-7 (RFC 2152): ASCII, with the rest as UTF-16 in base 64 between a plus and a minus. */
public final class Utf7 {
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    private Utf7() {}

    public static byte[] encode(PyStr text) {
        StringBuilder out = new StringBuilder();
        for (int at = 0; at < text.length(); ) {
            int c = text.at(at);
            if (c == '+' || isDirect(c)) {
                out.append((char) c).append(c == '+' ? "-" : "");
                at++;
                continue;
            }
            int start = at;
            while (at < text.length() && !isDirect(text.at(at))) {
                at++;
            }
            byte[] units = WideUtf.UTF_16.encode(text.slice(start, at), "surrogatepass", 1);
            out.append('+').append(Base64.getEncoder().withoutPadding().encodeToString(units));
            if (at == text.length() || text.at(at) == '-' || DIGITS.indexOf(text.at(at)) >= 0) {
                out.append('-');
            }
        }
        return out.toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    public static Decoded decode(Buffer data, @Nullable String errors, boolean isFinal) {
        Decoding decoding = new Decoding("utf7", data, errors);
        while (decoding.remaining() > 0) {
            int c = decoding.peek(0);
            int end = 1;
            while (c == '+' && end < decoding.remaining() && DIGITS.indexOf(decoding.peek(end)) >= 0) {
                end++;
            }
            if (c >= 0x80) {
                decoding.reject(1, "unexpected special character");
            } else if (c != '+') {
                decoding.emit(c, 1);
            } else if (end == decoding.remaining() && !isFinal) {
                break;
            } else if (end > 1 || end == decoding.remaining()) {
                decodeShifted(decoding, end);
            } else if (decoding.peek(1) == '-') {
                decoding.emit('+', 2);
            } else {
                decoding.reject(2, "ill-formed sequence");
            }
        }
        return decoding.result();
    }

    /** Decodes a plus and the digits that follow it, up to {@code end}. */
    private static void decodeShifted(Decoding decoding, int end) {
        StringBuilder units = new StringBuilder();
        int pending = 0;
        int bits = 0;
        for (int i = 1; i < end; i++) {
            pending = pending << 6 | DIGITS.indexOf(decoding.peek(i));
            bits += 6;
            if (bits >= Character.SIZE) {
                bits -= Character.SIZE;
                units.append((char) (pending >> bits));
                pending &= (1 << bits) - 1;
            }
        }
        int after = end < decoding.remaining() ? decoding.peek(end) : -1;
        boolean isClean = bits < 6 && pending == 0;
        boolean isHalfPair = !units.isEmpty() && Character.isHighSurrogate(units.charAt(units.length() - 1));
        boolean dropsHalf = isHalfPair && (!isClean || after < 0 || after >= 0x80);
        decoding.out.append(units.substring(0, units.length() - (dropsHalf ? 1 : 0)));
        if (after < 0 && (!isClean || isHalfPair)) {
            decoding.reject(end, "unterminated shift sequence");
        } else if (!isClean) {
            decoding.reject(end + 1, (bits < 6 ? "non-zero padding bits" : "partial character") + " in shift sequence");
        } else {
            decoding.position += after == '-' ? end + 1 : end;
        }
    }

    private static boolean isDirect(int c) {
        return c == '\t' || c == '\n' || c == '\r' || (c >= ' ' && c < '~' && c != '+' && c != '\\');
    }
}
