package dev.ablate.vm.syntax.parser;

import dev.ablate.vm.syntax.WarningListener;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Span;
import dev.ablate.vm.syntax.ast.Text;
import dev.ablate.vm.syntax.token.Token;
import dev.ablate.vm.syntax.token.TokenType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses adjacent string literals and f-strings into one expression. */
final class Strings {
    private final Tokens in;
    private final Expressions expressions;
    private final Literal literal;

    Strings(Tokens in, Expressions expressions, WarningListener warnings) {
        this.in = in;
        this.expressions = expressions;
        literal = new Literal(in, warnings);
    }

    Expr concatenation() {
        Token start = in.peek();
        if (start.type() == TokenType.STRING && isQuote(in.source[start.start()])) {
            int quotes = quoteCount(start, start.start());
            Text text = literal.verbatim(start.start() + quotes, start.end() - quotes);
            if (text != null && !isString(in.peek(1))) {
                return new Expr.Constant(text, null, in.next().span());
            }
        }
        literal.clear();
        Parts parts = new Parts();
        boolean formatted = false;
        boolean anyBytes = false;
        boolean anyText = false;
        do {
            Token token = in.next();
            boolean bytes = hasPrefix(token, 'b');
            anyBytes |= bytes;
            anyText |= !bytes;
            if (token.type() == TokenType.STRING) {
                plain(token, bytes, parts);
            } else {
                formatted = true;
                textAndFields(hasPrefix(token, 'r'), parts);
                in.expect(TokenType.FSTRING_END);
            }
        } while (isString(in.peek()));
        if (anyBytes && anyText) {
            throw in.errorAtLast("cannot mix bytes and nonbytes literals");
        }
        if (formatted) {
            return new Expr.JoinedStr(parts.finish(), in.from(start));
        }
        return new Expr.Constant(anyBytes ? literal.takeBytes() : literal.takeText(), kindOf(start), in.from(start));
    }

    private @Nullable String kindOf(Token token) {
        return token.type() == TokenType.STRING && in.source[token.start()] == 'u' ? "u" : null;
    }

    private boolean hasPrefix(Token token, char letter) {
        for (int i = token.start(); !isQuote(in.source[i]); i++) {
            if ((in.source[i] | 0x20) == letter) {
                return true;
            }
        }
        return false;
    }

    private static boolean isString(Token token) {
        return token.type() == TokenType.STRING || token.type() == TokenType.FSTRING_START;
    }

    private int quoteCount(Token token, int firstQuote) {
        return token.end() - firstQuote >= 6 && in.source[firstQuote + 1] == in.source[firstQuote] ? 3 : 1;
    }

    private static boolean isQuote(byte c) {
        return c == '"' || c == '\'';
    }

    private void plain(Token token, boolean bytes, Parts parts) {
        int quote = token.start();
        while (!isQuote(in.source[quote])) {
            quote++;
        }
        int quotes = quoteCount(token, quote);
        literal.append(token, quote + quotes, token.end() - quotes, hasPrefix(token, 'r'), bytes);
        parts.extendText(token.span(), kindOf(token));
    }

    private void textAndFields(boolean raw, Parts parts) {
        while (true) {
            Token token = in.peek();
            if (token.type() == TokenType.LBRACE) {
                field(raw, parts);
            } else if (in.accept(TokenType.FSTRING_MIDDLE)) {
                in.peek(); // As in CPython, a bad escape is reported at the token after it.
                int before = literal.length();
                literal.append(token, token.start(), token.end(), raw, false);
                if (literal.length() > before) {
                    parts.extendText(token.span(), null);
                }
            } else {
                return;
            }
        }
    }

    private void field(boolean raw, Parts parts) {
        // The field's own strings need the buffer, so the text so far leaves it.
        parts.endText();
        int openMark = in.mark();
        Token open = in.next();
        Expr value = fieldExpression();
        boolean echoed = in.accept(TokenType.EQUAL);
        if (echoed) {
            echo(openMark, parts);
            expectOneOf("'!', or ':', or '}'", TokenType.EXCLAMATION, TokenType.COLON, TokenType.RBRACE);
        }
        int conversion = in.at(TokenType.EXCLAMATION) ? conversion() : -1;
        Expr spec = null;
        Token colon = in.peek();
        if (in.accept(TokenType.COLON)) {
            Parts specParts = new Parts();
            textAndFields(raw, specParts);
            spec = new Expr.JoinedStr(specParts.finish(), in.from(colon));
            expectOneOf("'}', or format specs", TokenType.RBRACE);
        }
        in.expect(TokenType.RBRACE);
        parts.values.add(new Expr.FormattedValue(
                value, echoed && conversion < 0 && spec == null ? 'r' : conversion, spec, in.from(open)));
    }

    private Expr fieldExpression() {
        Token start = in.peek();
        switch (start.type()) {
            case EQUAL, EXCLAMATION, COLON, RBRACE ->
                throw in.error(start, "f-string: valid expression required before '" + in.text(start) + "'");
            default -> {}
        }
        int mark = in.mark();
        int nesting = in.nesting();
        Expr value;
        try {
            value = expressions.yieldOrStarExpressions();
        } catch (Failure failure) {
            if (failure.reason != null) {
                throw failure;
            }
            in.retry(mark, nesting);
            boolean startsWell = in.probeQuietly(expressions::yieldOrStarExpressions) != null;
            throw in.error(
                    in.peek(),
                    startsWell
                            ? "f-string: expecting '=', or '!', or ':', or '}'"
                            : "f-string: expecting a valid expression after '{'");
        }
        expectOneOf(
                "'=', or '!', or ':', or '}'",
                TokenType.EQUAL,
                TokenType.EXCLAMATION,
                TokenType.COLON,
                TokenType.RBRACE);
        return value;
    }

    /** Adds the text of a field that ends in {@code =}: its source, without comments. */
    private void echo(int openMark, Parts parts) {
        Token open = in.get(openMark);
        Token after = in.peek();
        int start = open.end();
        for (int i = openMark + 1; i <= in.mark(); i++) {
            int gapEnd = in.get(i).start();
            for (int at = in.get(i - 1).end(); at < gapEnd; at++) {
                if (in.source[at] == '#') {
                    literal.append(open, start, at, true, false);
                    while (in.source[at] != '\n') {
                        at++;
                    }
                    start = at;
                }
            }
        }
        literal.append(open, start, after.start(), true, false);
        parts.extendText(new Span(open.line(), open.endColumn(), after.line(), after.column()), null);
        parts.endText();
    }

    private int conversion() {
        Token mark = in.next();
        Token name = in.peek();
        if (name.type() != TokenType.NAME) {
            boolean missing = name.type() == TokenType.COLON || name.type() == TokenType.RBRACE;
            throw in.error(
                    name,
                    missing ? "f-string: missing conversion character" : "f-string: invalid conversion character");
        }
        if (name.start() != mark.end()) {
            throw in.error(mark, name, "f-string: conversion type must come right after the exclamanation mark");
        }
        String letter = in.identifier();
        expectOneOf("':' or '}'", TokenType.COLON, TokenType.RBRACE);
        if (letter.length() != 1 || !"sra".contains(letter)) {
            throw in.error(name, "f-string: invalid conversion character '" + letter + "': expected 's', 'r', or 'a'");
        }
        return letter.charAt(0);
    }

    private void expectOneOf(String spelling, TokenType... types) {
        for (TokenType type : types) {
            if (in.at(type)) {
                return;
            }
        }
        throw in.error(in.peek(), "f-string: expecting " + spelling);
    }

    /** The values of a joined string. Adjacent text becomes one constant, and empty text none. */
    private final class Parts {
        final List<Expr> values = new ArrayList<>();
        private @Nullable Span textSpan;
        private @Nullable String textKind;

        void extendText(Span span, @Nullable String kind) {
            textKind = textSpan == null ? kind : textKind;
            textSpan = textSpan == null ? span : textSpan.to(span);
        }

        void endText() {
            if (textSpan != null && literal.length() > 0) {
                Text text = literal.takeText();
                int last = values.size() - 1;
                if (last >= 0 && values.get(last) instanceof Expr.Constant before) {
                    values.set(
                            last,
                            new Expr.Constant(
                                    ((Text) before.value()).concat(text),
                                    before.kind(),
                                    before.span().to(textSpan)));
                } else {
                    values.add(new Expr.Constant(text, textKind, textSpan));
                }
            }
            textSpan = null;
        }

        List<Expr> finish() {
            endText();
            return values;
        }
    }
}
