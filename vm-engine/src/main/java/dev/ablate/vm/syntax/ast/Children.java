package dev.ablate.vm.syntax.ast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the expressions directly inside an expression. */
final class Children implements Expr.Visitor<List<Expr>> {
    static final Children INSTANCE = new Children();

    private Children() {}

    @Override
    public List<Expr> visit(Expr.BoolOp node) {
        return node.values();
    }

    @Override
    public List<Expr> visit(Expr.NamedExpr node) {
        return List.of(node.target(), node.value());
    }

    @Override
    public List<Expr> visit(Expr.BinOp node) {
        return List.of(node.left(), node.right());
    }

    @Override
    public List<Expr> visit(Expr.UnaryOp node) {
        return List.of(node.operand());
    }

    @Override
    public List<Expr> visit(Expr.Lambda node) {
        List<Expr> children = new ArrayList<>();
        add(children, node.args().kwDefaults());
        add(children, node.args().defaults());
        children.add(node.body());
        return children;
    }

    @Override
    public List<Expr> visit(Expr.IfExp node) {
        return List.of(node.test(), node.body(), node.orelse());
    }

    @Override
    public List<Expr> visit(Expr.Dict node) {
        List<Expr> children = new ArrayList<>();
        add(children, node.keys());
        children.addAll(node.values());
        return children;
    }

    @Override
    public List<Expr> visit(Expr.SetExpr node) {
        return node.elts();
    }

    @Override
    public List<Expr> visit(Expr.ListComp node) {
        return comprehension(node, node.elt());
    }

    @Override
    public List<Expr> visit(Expr.SetComp node) {
        return comprehension(node, node.elt());
    }

    @Override
    public List<Expr> visit(Expr.DictComp node) {
        return comprehension(node, node.key(), node.value());
    }

    @Override
    public List<Expr> visit(Expr.GeneratorExp node) {
        return comprehension(node, node.elt());
    }

    @Override
    public List<Expr> visit(Expr.Await node) {
        return List.of(node.value());
    }

    @Override
    public List<Expr> visit(Expr.Yield node) {
        return present(node.value());
    }

    @Override
    public List<Expr> visit(Expr.YieldFrom node) {
        return List.of(node.value());
    }

    @Override
    public List<Expr> visit(Expr.Compare node) {
        List<Expr> children = new ArrayList<>();
        children.add(node.left());
        children.addAll(node.comparators());
        return children;
    }

    @Override
    public List<Expr> visit(Expr.Call node) {
        List<Expr> children = new ArrayList<>();
        children.add(node.func());
        children.addAll(node.args());
        for (Keyword keyword : node.keywords()) {
            children.add(keyword.value());
        }
        return children;
    }

    @Override
    public List<Expr> visit(Expr.FormattedValue node) {
        return present(node.value(), node.formatSpec());
    }

    @Override
    public List<Expr> visit(Expr.JoinedStr node) {
        return node.values();
    }

    @Override
    public List<Expr> visit(Expr.Constant node) {
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.Attribute node) {
        return List.of(node.value());
    }

    @Override
    public List<Expr> visit(Expr.Subscript node) {
        return List.of(node.value(), node.slice());
    }

    @Override
    public List<Expr> visit(Expr.Starred node) {
        return List.of(node.value());
    }

    @Override
    public List<Expr> visit(Expr.Name node) {
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.ListExpr node) {
        return node.elts();
    }

    @Override
    public List<Expr> visit(Expr.Tuple node) {
        return node.elts();
    }

    @Override
    public List<Expr> visit(Expr.Slice node) {
        return present(node.lower(), node.upper(), node.step());
    }

    private static List<Expr> comprehension(Expr.AnyComprehension node, Expr... elements) {
        List<Expr> children = present(elements);
        for (Comprehension generator : node.generators()) {
            children.add(generator.target());
            children.add(generator.iter());
            children.addAll(generator.ifs());
        }
        return children;
    }

    private static List<Expr> present(@Nullable Expr... optional) {
        List<Expr> children = new ArrayList<>();
        add(children, Arrays.asList(optional));
        return children;
    }

    private static void add(List<Expr> children, List<? extends @Nullable Expr> optional) {
        for (Expr child : optional) {
            if (child != null) {
                children.add(child);
            }
        }
    }
}
