package dev.ablate.vm.syntax.ast;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes an expression as source, in the form that {@code from __future__ import annotations} stores. */
public final class Unparser implements Expr.Visitor<Unparser.Written> {
    private static final int TUPLE = 0;
    private static final int TEST = 1;
    private static final int OR = 2;
    private static final int AND = 3;
    private static final int NOT = 4;
    private static final int COMPARISON = 5;
    private static final int OPERAND = COMPARISON + Operator.BIT_OR.precedence();
    private static final int FACTOR = COMPARISON + Operator.POW.precedence() - 1;
    private static final int AWAIT = FACTOR + 2;
    private static final int ATOM = AWAIT + 1;

    /** Source, and how tightly its outermost operator binds. */
    public record Written(String text, int precedence) {}

    private Unparser() {}

    public static String unparse(Expr expression) {
        return new Unparser().write(expression, TEST);
    }

    /** Adds parentheses if the expression binds less tightly than its place needs. */
    private String write(Expr expression, int needed) {
        Written written = expression.accept(this);
        return written.precedence() < needed ? "(" + written.text() + ")" : written.text();
    }

    private String writeIfPresent(String prefix, @Nullable Expr expression) {
        return expression == null ? "" : prefix + write(expression, TEST);
    }

    private List<String> writeAll(List<Expr> expressions, int needed) {
        List<String> written = new ArrayList<>();
        for (Expr expression : expressions) {
            written.add(write(expression, needed));
        }
        return written;
    }

    private String commaSeparated(List<Expr> expressions) {
        return String.join(", ", writeAll(expressions, TEST));
    }

    private static Written atom(String text) {
        return new Written(text, ATOM);
    }

    @Override
    public Written visit(Expr.BoolOp node) {
        int precedence = node.op() == BoolOperator.AND ? AND : OR;
        return new Written(
                String.join(" " + node.op().symbol() + " ", writeAll(node.values(), precedence + 1)), precedence);
    }

    @Override
    public Written visit(Expr.NamedExpr node) {
        return new Written(write(node.target(), ATOM) + " := " + write(node.value(), ATOM), TUPLE);
    }

    @Override
    public Written visit(Expr.BinOp node) {
        int precedence = COMPARISON + node.op().precedence();
        boolean fromRight = node.op() == Operator.POW;
        return new Written(
                write(node.left(), fromRight ? precedence + 1 : precedence) + " "
                        + node.op().symbol() + " " + write(node.right(), fromRight ? precedence : precedence + 1),
                precedence);
    }

    @Override
    public Written visit(Expr.UnaryOp node) {
        return node.op() == UnaryOperator.NOT
                ? new Written("not " + write(node.operand(), NOT), NOT)
                : new Written(node.op().symbol() + write(node.operand(), FACTOR), FACTOR);
    }

    @Override
    public Written visit(Expr.Lambda node) {
        Arguments arguments = node.args();
        List<String> parts = new ArrayList<>();
        int positional = arguments.posonlyargs().size() + arguments.args().size();
        List<Arg> all = arguments.all();
        for (int i = 0; i < positional; i++) {
            int defaultIndex = i - positional + arguments.defaults().size();
            parts.add(all.get(i).arg()
                    + writeIfPresent(
                            "=", defaultIndex < 0 ? null : arguments.defaults().get(defaultIndex)));
            if (i + 1 == arguments.posonlyargs().size()) {
                parts.add("/");
            }
        }
        if (arguments.vararg() != null || !arguments.kwonlyargs().isEmpty()) {
            parts.add(
                    arguments.vararg() == null ? "*" : "*" + arguments.vararg().arg());
        }
        for (int i = 0; i < arguments.kwonlyargs().size(); i++) {
            parts.add(arguments.kwonlyargs().get(i).arg()
                    + writeIfPresent("=", arguments.kwDefaults().get(i)));
        }
        if (arguments.kwarg() != null) {
            parts.add("**" + arguments.kwarg().arg());
        }
        return new Written(
                (positional > 0 ? "lambda " : "lambda") + String.join(", ", parts) + ": " + write(node.body(), TEST),
                TEST);
    }

    @Override
    public Written visit(Expr.IfExp node) {
        return new Written(
                write(node.body(), OR) + " if " + write(node.test(), OR) + " else " + write(node.orelse(), TEST), TEST);
    }

    @Override
    public Written visit(Expr.Dict node) {
        List<String> entries = new ArrayList<>();
        for (int i = 0; i < node.keys().size(); i++) {
            Expr key = node.keys().get(i);
            Expr value = node.values().get(i);
            entries.add(key == null ? "**" + write(value, OPERAND) : write(key, TEST) + ": " + write(value, TEST));
        }
        return atom("{" + String.join(", ", entries) + "}");
    }

    @Override
    public Written visit(Expr.SetExpr node) {
        return atom(node.elts().isEmpty() ? "{*()}" : "{" + commaSeparated(node.elts()) + "}");
    }

    @Override
    public Written visit(Expr.ListComp node) {
        return atom("[" + write(node.elt(), TEST) + clauses(node) + "]");
    }

    @Override
    public Written visit(Expr.SetComp node) {
        return atom("{" + write(node.elt(), TEST) + clauses(node) + "}");
    }

    @Override
    public Written visit(Expr.DictComp node) {
        return atom("{" + write(node.key(), TEST) + ": " + write(node.value(), TEST) + clauses(node) + "}");
    }

    @Override
    public Written visit(Expr.GeneratorExp node) {
        return atom("(" + write(node.elt(), TEST) + clauses(node) + ")");
    }

    private String clauses(Expr.AnyComprehension node) {
        StringBuilder out = new StringBuilder();
        for (Comprehension clause : node.generators()) {
            out.append(clause.isAsync() ? " async for " : " for ").append(write(clause.target(), TUPLE));
            out.append(" in ").append(write(clause.iter(), OR));
            for (Expr condition : clause.ifs()) {
                out.append(" if ").append(write(condition, OR));
            }
        }
        return out.toString();
    }

    @Override
    public Written visit(Expr.Await node) {
        return new Written("await " + write(node.value(), ATOM), AWAIT);
    }

    @Override
    public Written visit(Expr.Yield node) {
        return atom("(yield" + writeIfPresent(" ", node.value()) + ")");
    }

    @Override
    public Written visit(Expr.YieldFrom node) {
        return atom("(yield from " + write(node.value(), TEST) + ")");
    }

    @Override
    public Written visit(Expr.Compare node) {
        StringBuilder out = new StringBuilder(write(node.left(), OPERAND));
        for (int i = 0; i < node.ops().size(); i++) {
            out.append(' ')
                    .append(node.ops().get(i).symbol())
                    .append(' ')
                    .append(write(node.comparators().get(i), OPERAND));
        }
        return new Written(out.toString(), COMPARISON);
    }

    @Override
    public Written visit(Expr.Call node) {
        List<String> arguments = writeAll(node.args(), TEST);
        for (Keyword keyword : node.keywords()) {
            arguments.add((keyword.arg() == null ? "**" : keyword.arg() + "=") + write(keyword.value(), TEST));
        }
        boolean loneGenerator =
                arguments.size() == 1 && node.args().size() == 1 && node.args().get(0) instanceof Expr.GeneratorExp;
        return atom(write(node.func(), ATOM)
                + (loneGenerator ? arguments.get(0) : "(" + String.join(", ", arguments) + ")"));
    }

    @Override
    public Written visit(Expr.FormattedValue node) {
        String value = write(node.value(), OR);
        return atom((value.startsWith("{") ? "{ " : "{")
                + value
                + (node.conversion() < 0 ? "" : "!" + (char) node.conversion())
                + (node.formatSpec() == null ? "" : ":" + inFString(node.formatSpec()))
                + "}");
    }

    @Override
    public Written visit(Expr.JoinedStr node) {
        return atom("f" + Constants.repr(Text.of(inFString(node))));
    }

    private String inFString(Expr part) {
        if (part instanceof Expr.JoinedStr joined) {
            StringBuilder out = new StringBuilder();
            for (Expr value : joined.values()) {
                out.append(inFString(value));
            }
            return out.toString();
        }
        return part instanceof Expr.Constant constant
                ? constant.value().toString().replace("{", "{{").replace("}", "}}")
                : write(part, TEST);
    }

    @Override
    public Written visit(Expr.Constant node) {
        Object value = node.value();
        if (value == Singleton.ELLIPSIS) {
            return atom("...");
        }
        String text = Constants.repr(value);
        if (value instanceof Double || value instanceof Imaginary) {
            // The shortest literal that overflows.
            return atom(text.replace("inf", "1e309"));
        }
        return atom(node.kind() == null ? text : node.kind() + text);
    }

    @Override
    public Written visit(Expr.Attribute node) {
        // A point right after an integer would make it a float.
        boolean integer =
                node.value() instanceof Expr.Constant constant && "int".equals(Constants.typeName(constant.value()));
        return atom(write(node.value(), ATOM) + (integer ? " ." : ".") + node.attr());
    }

    @Override
    public Written visit(Expr.Subscript node) {
        return atom(write(node.value(), ATOM) + "[" + write(node.slice(), TUPLE) + "]");
    }

    @Override
    public Written visit(Expr.Starred node) {
        return atom("*" + write(node.value(), OPERAND));
    }

    @Override
    public Written visit(Expr.Name node) {
        return atom(node.id());
    }

    @Override
    public Written visit(Expr.ListExpr node) {
        return atom("[" + commaSeparated(node.elts()) + "]");
    }

    @Override
    public Written visit(Expr.Tuple node) {
        return node.elts().isEmpty()
                ? atom("()")
                : new Written(commaSeparated(node.elts()) + (node.elts().size() == 1 ? "," : ""), TUPLE);
    }

    @Override
    public Written visit(Expr.Slice node) {
        return atom(writeIfPresent("", node.lower()) + ":" + writeIfPresent("", node.upper())
                + writeIfPresent(":", node.step()));
    }
}
