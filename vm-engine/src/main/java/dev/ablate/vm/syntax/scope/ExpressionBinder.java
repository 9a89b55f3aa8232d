package dev.ablate.vm.syntax.scope;

import dev.ablate.vm.syntax.ast.Arguments;
import dev.ablate.vm.syntax.ast.Comprehension;
import dev.ablate.vm.syntax.ast.Context;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Keyword;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Notes the names in expressions, opens their scopes, and checks that each stands where it may. A visit
 * returns the children that it has left to be bound.
 */
final class ExpressionBinder implements Expr.Visitor<List<Expr>> {
    private static final int MAX_TARGETS_BEFORE_STAR = 255;

    private final Binder binder;
    private final Problems problems;
    private final Suspicions suspicions;

    /** The comprehension whose target is being walked. */
    private @Nullable Scope iterating;

    private int iterableDepth;

    ExpressionBinder(Binder binder, Problems problems) {
        this.binder = binder;
        this.problems = problems;
        suspicions = new Suspicions(problems);
    }

    void bind(@Nullable Expr expression) {
        if (expression != null) {
            binder.descend();
            bind(expression.accept(this));
            binder.ascend();
        }
    }

    void bind(List<? extends @Nullable Expr> expressions) {
        for (int i = 0; i < expressions.size(); i++) {
            bind(expressions.get(i));
        }
    }

    /** Binds an expression that may be starred. */
    void bindElement(Expr element) {
        bind(element instanceof Expr.Starred starred ? starred.value() : element);
    }

    void bindArguments(List<Expr> positional, List<Keyword> keywords) {
        Set<String> seen = keywords.size() > 1 ? new HashSet<>() : null;
        for (Keyword keyword : keywords) {
            problems.checkAssignable(keyword.arg(), Context.STORE, keyword);
            if (seen != null && keyword.arg() != null && !seen.add(keyword.arg())) {
                problems.defer(keyword, "keyword argument repeated: " + keyword.arg());
            }
        }
        bindElements(positional, Context.LOAD, null);
        for (Keyword keyword : keywords) {
            bind(keyword.value());
        }
    }

    void bindDefaults(Arguments arguments) {
        bind(arguments.defaults());
        bind(arguments.kwDefaults());
    }

    private void bindElements(List<Expr> elements, Context context, @Nullable Expr owner) {
        boolean afterStar = false;
        for (int i = 0; i < elements.size(); i++) {
            Expr element = elements.get(i);
            if (context == Context.STORE && owner != null && element instanceof Expr.Starred) {
                if (afterStar) {
                    problems.defer(owner, "multiple starred expressions in assignment");
                } else if (i > MAX_TARGETS_BEFORE_STAR) {
                    problems.defer(owner, "too many expressions in star-unpacking assignment");
                }
                afterStar = true;
            }
            bindElement(element);
        }
    }

    @Override
    public List<Expr> visit(Expr.Name node) {
        Scope scope = binder.scope;
        if (node.ctx() == Context.LOAD) {
            binder.use(node.id());
            if (node.id().equals("super") && scope.host().isFunctionLike()) {
                binder.use(Resolver.CLASS_CELL);
            }
            return List.of();
        }
        problems.checkAssignable(node.id(), node.ctx(), node);
        Symbol symbol = scope.symbol(scope.mangle(node.id()));
        if (scope == iterating) {
            if (symbol.is(Symbol.GLOBAL | Symbol.NONLOCAL)) {
                throw problems.error(
                        node.span(),
                        "comprehension inner loop cannot rebind assignment expression target '" + node.id() + "'");
            }
            symbol.flags |= Symbol.ITERATION_VARIABLE;
        }
        symbol.flags |= Symbol.ASSIGNED;
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.NamedExpr node) {
        rejectInAnnotation("named expression", node);
        if (iterableDepth > 0) {
            throw problems.error(
                    node.span(), "assignment expression cannot be used in a comprehension iterable expression");
        }
        if (binder.scope.isComprehension()) {
            binder.assignOutsideComprehension(node.target());
        }
        return List.of(node.value(), node.target());
    }

    @Override
    public List<Expr> visit(Expr.Lambda node) {
        rejectInClassAnnotationScope("lambda", node);
        bindDefaults(node.args());
        binder.enter(Scope.Kind.LAMBDA, "<lambda>", node);
        binder.parameters(node.args());
        bind(node.body());
        binder.leave();
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.ListComp node) {
        comprehension(node, "<listcomp>", node.elt(), null);
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.SetComp node) {
        comprehension(node, "<setcomp>", node.elt(), null);
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.DictComp node) {
        comprehension(node, "<dictcomp>", node.key(), node.value());
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.GeneratorExp node) {
        comprehension(node, "<genexpr>", node.elt(), null);
        return List.of();
    }

    private void comprehension(Expr.AnyComprehension node, String name, Expr element, @Nullable Expr value) {
        rejectInClassAnnotationScope("comprehension", node);
        List<Comprehension> clauses = node.generators();
        bindIterable(clauses.get(0));
        boolean lazy = node instanceof Expr.GeneratorExp;
        Scope scope =
                binder.enter(lazy ? Scope.Kind.GENERATOR_EXPRESSION : Scope.Kind.INLINED_COMPREHENSION, name, node);
        scope.generator = lazy;
        Scope outerIterating = iterating;
        for (int i = 0; i < clauses.size(); i++) {
            // Each clause compiles to a loop inside the one before.
            binder.descend();
            Comprehension clause = clauses.get(i);
            iterating = scope;
            bind(clause.target());
            iterating = outerIterating;
            if (i > 0) {
                bindIterable(clause);
            }
            bind(clause.ifs());
            scope.coroutine |= clause.isAsync();
        }
        bind(value);
        bind(element);
        for (int i = 0; i < clauses.size(); i++) {
            binder.ascend();
        }
        binder.leave();
        if (scope.coroutine && !lazy) {
            binder.scope.coroutine = true;
            if (!binder.scope.isInlined() && !binder.allowsAwait(binder.scope)) {
                problems.defer(node, "asynchronous comprehension outside of an asynchronous function");
            }
        }
    }

    private void bindIterable(Comprehension clause) {
        iterableDepth++;
        bind(clause.iter());
        iterableDepth--;
    }

    @Override
    public List<Expr> visit(Expr.Await node) {
        rejectInAnnotation("await expression", node);
        Scope scope = binder.scope;
        if (!scope.isInlined() && !binder.allowsAwait(scope)) {
            problems.defer(
                    node, scope.isFunctionLike() ? "'await' outside async function" : "'await' outside function");
        }
        scope.coroutine = true;
        return node.children();
    }

    @Override
    public List<Expr> visit(Expr.Yield node) {
        yields(node, node.value());
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.YieldFrom node) {
        if (binder.scope.asyncDef) {
            problems.defer(node, "'yield from' inside async function");
        }
        yields(node, node.value());
        return List.of();
    }

    private void yields(Expr node, @Nullable Expr value) {
        rejectInAnnotation("yield expression", node);
        Scope scope = binder.scope;
        if (!scope.isFunctionLike()) {
            problems.defer(node, "'yield' outside function");
        }
        bind(value);
        if (scope.isComprehension()) {
            String kind = switch (scope.name()) {
                case "<listcomp>" -> "list comprehension";
                case "<setcomp>" -> "set comprehension";
                case "<dictcomp>" -> "dict comprehension";
                default -> "generator expression";
            };
            throw problems.error(node.span(), "'yield' inside " + kind);
        }
        scope.generator = true;
    }

    private void rejectInAnnotation(String what, Expr node) {
        String where = switch (binder.scope.kind()) {
            case TYPE_PARAMETERS -> "the definition of a generic";
            case TYPE_ALIAS_VALUE -> "a type alias";
            case TYPE_VARIABLE_BOUND -> "a TypeVar bound";
            default -> binder.scope.unevaluated ? "an annotation" : null;
        };
        if (where != null) {
            throw problems.error(node.span(), what + " cannot be used within " + where);
        }
    }

    private void rejectInClassAnnotationScope(String what, Expr node) {
        if (binder.scope.canSeeClassScope) {
            throw problems.error(node.span(), "Cannot use " + what + " in annotation scope within class scope");
        }
    }

    @Override
    public List<Expr> visit(Expr.Starred node) {
        problems.defer(
                node,
                node.ctx() == Context.STORE
                        ? "starred assignment target must be in a list or tuple"
                        : "can't use starred expression here");
        return node.children();
    }

    @Override
    public List<Expr> visit(Expr.Attribute node) {
        if (node.ctx() == Context.STORE) {
            problems.checkAssignable(node.attr(), Context.STORE, node);
        }
        return node.children();
    }

    @Override
    public List<Expr> visit(Expr.Subscript node) {
        if (node.ctx() == Context.LOAD) {
            suspicions.check(node);
        }
        return node.children();
    }

    @Override
    public List<Expr> visit(Expr.Call node) {
        suspicions.check(node);
        bind(node.func());
        bindArguments(node.args(), node.keywords());
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.Compare node) {
        bind(node.left());
        bind(node.comparators());
        suspicions.check(node);
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.ListExpr node) {
        bindElements(node.elts(), node.ctx(), node);
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.Tuple node) {
        bindElements(node.elts(), node.ctx(), node);
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.SetExpr node) {
        bindElements(node.elts(), Context.LOAD, node);
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.Constant node) {
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.BoolOp node) {
        return node.children();
    }

    @Override
    public List<Expr> visit(Expr.BinOp node) {
        return node.children();
    }

    @Override
    public List<Expr> visit(Expr.UnaryOp node) {
        return node.children();
    }

    @Override
    public List<Expr> visit(Expr.IfExp node) {
        return node.children();
    }

    @Override
    public List<Expr> visit(Expr.Dict node) {
        return node.children();
    }

    @Override
    public List<Expr> visit(Expr.FormattedValue node) {
        return node.children();
    }

    @Override
    public List<Expr> visit(Expr.JoinedStr node) {
        return node.children();
    }

    @Override
    public List<Expr> visit(Expr.Slice node) {
        return node.children();
    }
}
