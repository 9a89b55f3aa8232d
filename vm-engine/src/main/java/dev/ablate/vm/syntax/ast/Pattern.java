package dev.ablate.vm.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pattern of a {@code case}. */
public sealed interface Pattern extends Node {
    void accept(Visitor visitor);

    record MatchValue(Expr value, Span span) implements Pattern {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    /** {@code value} is a Boolean or {@link Singleton#NONE}. */
    record MatchSingleton(Object value, Span span) implements Pattern {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record MatchSequence(List<Pattern> patterns, Span span) implements Pattern {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record MatchMapping(
            List<Expr> keys,
            List<Pattern> patterns,
            @Nullable String rest,
            Span span) implements Pattern {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record MatchClass(Expr cls, List<Pattern> patterns, List<String> kwdAttrs, List<Pattern> kwdPatterns, Span span)
            implements Pattern {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record MatchStar(@Nullable String name, Span span) implements Pattern {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    /** With neither field, the wildcard. */
    record MatchAs(@Nullable Pattern pattern, @Nullable String name, Span span) implements Pattern {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record MatchOr(List<Pattern> patterns, Span span) implements Pattern {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    interface Visitor {
        void visit(MatchValue node);

        void visit(MatchSingleton node);

        void visit(MatchSequence node);

        void visit(MatchMapping node);

        void visit(MatchClass node);

        void visit(MatchStar node);

        void visit(MatchAs node);

        void visit(MatchOr node);
    }
}
