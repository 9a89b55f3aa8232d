package dev.ablate.vm.syntax.token;

import dev.ablate.vm.syntax.ast.Node;
import dev.ablate.vm.syntax.ast.Span;

/**
 * One token. Lines count from 1 and columns in bytes from 0. A token without text (the end marker;
 * INDENT and DEDENT unless extra tokens are on) has -1 for its columns.
 *
 * @param start where its text starts in {@link Tokenizer#buffer}
 * @param end where its text ends, which is before the second of two braces in an f-string
 * @param depth how many brackets are open after it
 */
public record Token(TokenType type, int start, int end, int line, int column, int endLine, int endColumn, int depth)
        implements Node {
    @Override
    public Span span() {
        return new Span(line, column, endLine, endColumn);
    }

    public Token withType(TokenType other) {
        return new Token(other, start, end, line, column, endLine, endColumn, depth);
    }
}
