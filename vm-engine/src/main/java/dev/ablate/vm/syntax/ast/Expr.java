package dev.ablate.vm.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. Nodes and fields are those of Python's {@code ast} module; its {@code List} and {@code Set} are {@link ListExpr} and {@link SetExpr}. */
public sealed interface Expr extends Node {
    <R> R accept(Visitor<R> visitor);

    /** The expressions directly inside this one, in the order of its fields. */
    default List<Expr> children() {
        return accept(Children.INSTANCE);
    }

    /** A list, set or dict comprehension, or a generator expression. */
    sealed interface AnyComprehension extends Expr {
        List<Comprehension> generators();
    }

    record BoolOp(BoolOperator op, List<Expr> values, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record NamedExpr(Name target, Expr value, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record BinOp(Expr left, Operator op, Expr right, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record UnaryOp(UnaryOperator op, Expr operand, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Lambda(Arguments args, Expr body, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record IfExp(Expr test, Expr body, Expr orelse, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** A null key stands for {@code **value}. */
    record Dict(List<@Nullable Expr> keys, List<Expr> values, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record SetExpr(List<Expr> elts, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record ListComp(Expr elt, List<Comprehension> generators, Span span) implements AnyComprehension {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record SetComp(Expr elt, List<Comprehension> generators, Span span) implements AnyComprehension {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record DictComp(Expr key, Expr value, List<Comprehension> generators, Span span) implements AnyComprehension {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record GeneratorExp(Expr elt, List<Comprehension> generators, Span span) implements AnyComprehension {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Await(Expr value, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Yield(@Nullable Expr value, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record YieldFrom(Expr value, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Compare(Expr left, List<CompareOperator> ops, List<Expr> comparators, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Call(Expr func, List<Expr> args, List<Keyword> keywords, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** {@code conversion} is 's', 'r', 'a', or -1 for none. */
    record FormattedValue(
            Expr value, int conversion, @Nullable Expr formatSpec, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record JoinedStr(List<Expr> values, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** The parser gives a Long, a BigInteger (only past the range of long), a Double, a Boolean, a {@link Singleton}, an {@link Imaginary}, {@link Bytes} or {@link Text}. A tree built from {@code ast} objects may also hold values of the VM, such as tuples. */
    record Constant(Object value, @Nullable String kind, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Attribute(Expr value, String attr, Context ctx, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Subscript(Expr value, Expr slice, Context ctx, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Starred(Expr value, Context ctx, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Name(String id, Context ctx, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record ListExpr(List<Expr> elts, Context ctx, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Tuple(List<Expr> elts, Context ctx, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Slice(
            @Nullable Expr lower,
            @Nullable Expr upper,
            @Nullable Expr step,
            Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    interface Visitor<R> {
        R visit(BoolOp node);

        R visit(NamedExpr node);

        R visit(BinOp node);

        R visit(UnaryOp node);

        R visit(Lambda node);

        R visit(IfExp node);

        R visit(Dict node);

        R visit(SetExpr node);

        R visit(ListComp node);

        R visit(SetComp node);

        R visit(DictComp node);

        R visit(GeneratorExp node);

        R visit(Await node);

        R visit(Yield node);

        R visit(YieldFrom node);

        R visit(Compare node);

        R visit(Call node);

        R visit(FormattedValue node);

        R visit(JoinedStr node);

        R visit(Constant node);

        R visit(Attribute node);

        R visit(Subscript node);

        R visit(Starred node);

        R visit(Name node);

        R visit(ListExpr node);

        R visit(Tuple node);

        R visit(Slice node);
    }
}
