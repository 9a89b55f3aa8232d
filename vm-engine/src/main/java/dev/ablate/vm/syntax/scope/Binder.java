package dev.ablate.vm.syntax.scope;

import dev.ablate.vm.syntax.SyntaxException;
import dev.ablate.vm.syntax.ast.Arg;
import dev.ablate.vm.syntax.ast.Arguments;
import dev.ablate.vm.syntax.ast.Context;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Node;
import dev.ablate.vm.syntax.ast.Stmt;
import java.util.List;

/** The scope that the walk over a tree is in, and what is noted there about each name. */
final class Binder {
    private static final int MAX_DEPTH = 10_000;

    final Scopes scopes;
    Scope scope;

    private final Problems problems;
    private final boolean topLevelAwait;
    private int depth;

    Binder(Scopes scopes, Problems problems, boolean topLevelAwait) {
        this.scopes = scopes;
        this.problems = problems;
        this.topLevelAwait = topLevelAwait;
        scope = scopes.module();
    }

    /** Bounds the depth of the tree, and so the recursion of everything that walks it later. */
    void descend() {
        if (++depth > MAX_DEPTH) {
            throw new SyntaxException(
                    SyntaxException.Kind.RECURSION_ERROR, "maximum recursion depth exceeded during compilation");
        }
    }

    void ascend() {
        depth--;
    }

    Scope enter(Scope.Kind kind, String name, Node node) {
        scope = new Scope(kind, name, scope);
        scopes.byNode.put(node, scope);
        return scope;
    }

    /** Enters one of the scopes of PEP 695, which see the names of a class directly around them. */
    Scope enterAnnotationScope(Scope.Kind kind, String name, Node node) {
        boolean seesClass = scope.kind() == Scope.Kind.CLASS || scope.canSeeClassScope;
        scope = new Scope(kind, name, scope);
        (kind == Scope.Kind.TYPE_PARAMETERS ? scopes.typeParametersByNode : scopes.byNode).put(node, scope);
        if (seesClass) {
            scope.canSeeClassScope = true;
            use(Resolver.CLASS_DICT_CELL);
        }
        return scope;
    }

    void leave() {
        scope = scope.enclosing();
    }

    /** Whether {@code await}, {@code async for} and {@code async with} can stand directly in a scope. */
    boolean allowsAwait(Scope host) {
        return host.asyncDef
                || host.kind() == Scope.Kind.GENERATOR_EXPRESSION
                || (topLevelAwait && host.kind() == Scope.Kind.MODULE);
    }

    void use(String name) {
        scope.symbol(scope.mangle(name)).flags |= Symbol.USED;
    }

    void assign(String name, int how, Node node) {
        problems.checkAssignable(name, Context.STORE, node);
        scope.symbol(scope.mangle(name)).flags |= how;
    }

    void parameters(Arguments arguments) {
        for (Arg parameter : arguments.all()) {
            String name = scope.mangle(parameter.arg());
            if (scope.has(name, Symbol.PARAMETER)) {
                throw problems.error(
                        parameter.span(), "duplicate argument '" + parameter.arg() + "' in function definition");
            }
            assign(parameter.arg(), Symbol.PARAMETER, parameter);
            scope.parameters.add(name);
        }
    }

    /** A {@code global} or {@code nonlocal} statement. */
    void declare(List<String> names, int flag, Stmt statement) {
        String keyword = flag == Symbol.GLOBAL ? "global" : "nonlocal";
        for (String name : names) {
            String mangled = scope.mangle(name);
            String conflict = null;
            if (scope.has(mangled, Symbol.PARAMETER)) {
                conflict = "name '" + name + "' is parameter and " + keyword;
            } else if (scope.has(mangled, Symbol.USED)) {
                conflict = "name '" + name + "' is used prior to " + keyword + " declaration";
            } else if (scope.has(mangled, Symbol.ANNOTATED)) {
                conflict = "annotated name '" + name + "' can't be " + keyword;
            } else if (scope.has(mangled, Symbol.ASSIGNED)) {
                conflict = "name '" + name + "' is assigned to before " + keyword + " declaration";
            }
            if (conflict != null) {
                throw problems.error(statement.span(), conflict);
            }
            declareIn(scope, mangled, flag, statement);
        }
    }

    /** The target of {@code :=} in a comprehension belongs to the function or module around it. */
    void assignOutsideComprehension(Expr.Name target) {
        String name = scope.mangle(target.id());
        Scope owner = scope;
        for (; owner.isComprehension() || owner.unevaluated; owner = owner.enclosing()) {
            if (owner.has(name, Symbol.ITERATION_VARIABLE)) {
                throw problems.error(
                        target.span(),
                        "assignment expression cannot rebind comprehension iteration variable '" + target.id() + "'");
            }
        }
        String forbidden = switch (owner.kind()) {
            case CLASS -> "in a class body";
            case TYPE_PARAMETERS -> "within the definition of a generic";
            case TYPE_ALIAS_VALUE -> "in a type alias";
            case TYPE_VARIABLE_BOUND -> "in a TypeVar bound";
            default -> null;
        };
        if (forbidden != null) {
            throw problems.error(
                    target.span(), "assignment expression within a comprehension cannot be used " + forbidden);
        }
        int flag =
                owner.kind() == Scope.Kind.MODULE || owner.has(name, Symbol.GLOBAL) ? Symbol.GLOBAL : Symbol.NONLOCAL;
        declareIn(scope, name, flag, target);
        if (owner.kind() != Scope.Kind.MODULE) {
            owner.symbol(name).flags |= Symbol.ASSIGNED;
        }
    }

    private void declareIn(Scope where, String mangled, int flag, Node node) {
        Symbol symbol = where.symbol(mangled);
        symbol.flags |= flag;
        if (symbol.declaration == null) {
            symbol.declaration = node.span();
        }
        if (flag == Symbol.GLOBAL) {
            scopes.module().symbol(mangled).flags |= Symbol.GLOBAL;
        }
    }
}
