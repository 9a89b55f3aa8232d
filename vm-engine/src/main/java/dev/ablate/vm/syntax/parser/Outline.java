package dev.ablate.vm.syntax.parser;

import dev.ablate.vm.syntax.Source;
import dev.ablate.vm.syntax.ast.Stmt;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * A module without the bodies of its plain functions and methods, most of which never run. Each keeps its docstring and
 * its lines, and is parsed at its first call. The source must be valid Python that is indented with spaces, as the
 * standard library is: an error in a body would be found too late.
 */
public final class Outline {
    private static final byte[] PASS = {'p', 'a', 's', 's'};

    private record Range(int start, int end) {}

    private final byte[] bytes;
    private final Map<Integer, Range> definitionsByLine = new HashMap<>();
    private final ByteArrayOutputStream kept;
    private final Source source;

    /** The bytes before this are dealt with. */
    private int copied;

    /** The logical line at hand: where its first physical line starts, that line's number, and its indentation. */
    private int start;

    private int line;
    private int indent;

    /** Where it ends, after its line feed, and the number of the line that starts there. */
    private int end;

    private int endLine = 1;

    /** Its last byte that is not a space or in a comment. */
    private byte last;

    public Outline(Source whole) {
        bytes = whole.bytes();
        kept = new ByteArrayOutputStream(bytes.length);
        advance();
        while (start < bytes.length) {
            if (startsWith("def ")) {
                definition();
            } else if (startsWith("async ") || (startsWith("class ") && isGeneric())) {
                skipBlock(indent);
            } else {
                advance();
            }
        }
        kept.write(bytes, copied, bytes.length - copied);
        source = Source.ofUtf8(kept.toByteArray());
    }

    public Source source() {
        return source;
    }

    public boolean lacksBodyOf(Stmt.AnyFunctionDef stub) {
        return definitionsByLine.containsKey(stub.span().line());
    }

    /** The whole definition, without its decorators. */
    public Stmt.FunctionDef parse(Stmt.AnyFunctionDef stub) {
        int firstLine = stub.span().line();
        Range range = Objects.requireNonNull(definitionsByLine.get(firstLine));
        return Parser.definition(Source.ofUtf8(Arrays.copyOfRange(bytes, range.start, range.end)), firstLine);
    }

    private void definition() {
        int from = start;
        int firstLine = line;
        int level = indent;
        boolean hasBlock = last == ':' && !isGeneric();
        advance();
        if (indent > level && (startsWith("\"") || startsWith("'") || startsWith("r\"") || startsWith("r'"))) {
            advance();
        }
        if (indent <= level) {
            return;
        }
        int bodyStart = start + indent;
        int bodyLine = line;
        skipBlock(level);
        if (!hasBlock
                || shapesItsFunction(new String(bytes, bodyStart, start - bodyStart, StandardCharsets.ISO_8859_1))) {
            return;
        }
        byte[] lineFeeds = new byte[line - bodyLine];
        Arrays.fill(lineFeeds, (byte) '\n');
        kept.write(bytes, copied, bodyStart - copied);
        kept.writeBytes(PASS);
        kept.writeBytes(lineFeeds);
        copied = start;
        definitionsByLine.put(firstLine, new Range(from, start));
    }

    /** Whether the body may make a generator, or a function with a closure. Both show before the first call. */
    private static boolean shapesItsFunction(String body) {
        for (int at = body.indexOf("__class__"); at >= 0; at = body.indexOf("__class__", at + 1)) {
            if (at == 0 || body.charAt(at - 1) != '.') {
                return true;
            }
        }
        return body.contains("yield") || body.contains("super") || body.contains("__classdict__");
    }

    private boolean isGeneric() {
        int at = start + indent;
        while (bytes[at] != '(' && bytes[at] != ':' && bytes[at] != '[') {
            at++;
        }
        return bytes[at] == '[';
    }

    private boolean startsWith(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (start + indent + i == bytes.length || bytes[start + indent + i] != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private void skipBlock(int level) {
        do {
            advance();
        } while (indent > level);
    }

    /** Moves to the next logical line that holds code. At the end, that is an empty one without indentation. */
    private void advance() {
        do {
            start = end;
            line = endLine;
            scanLogicalLine();
        } while (last == 0 && start < bytes.length);
    }

    private void scanLogicalLine() {
        byte[] text = bytes;
        int at = start;
        while (at < text.length && text[at] == ' ') {
            at++;
        }
        indent = at - start;
        int depth = 0;
        byte latest = 0;
        while (at < text.length) {
            byte c = text[at++];
            if (c == '\n') {
                endLine++;
                if (depth == 0 && latest != '\\') {
                    break;
                }
            } else if (c == '#') {
                while (at < text.length && text[at] != '\n') {
                    at++;
                }
            } else if (c != ' ' && c != '\f') {
                latest = c;
                if (c == '"' || c == '\'') {
                    at = afterString(at, c);
                } else if (c == '(' || c == '[' || c == '{') {
                    depth++;
                } else if (c == ')' || c == ']' || c == '}') {
                    depth--;
                }
            }
        }
        end = at;
        last = latest;
    }

    private int afterString(int afterQuote, byte quote) {
        byte[] text = bytes;
        boolean triple = afterQuote + 1 < text.length && text[afterQuote] == quote && text[afterQuote + 1] == quote;
        int at = triple ? afterQuote + 2 : afterQuote;
        while (at < text.length) {
            byte c = text[at++];
            if (c == '\\') {
                c = text[at++];
            } else if (c == quote && (!triple || (text[at] == quote && text[at + 1] == quote))) {
                return triple ? at + 2 : at;
            }
            if (c == '\n') {
                endLine++;
            }
        }
        return at;
    }
}
