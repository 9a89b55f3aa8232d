package dev.ablate.vm.syntax.scope;

import dev.ablate.vm.syntax.SyntaxException;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides the binding of every name, once all scopes are known. */
final class Resolver {
    static final String CLASS_CELL = "__class__";
    static final String CLASS_DICT_CELL = "__classdict__";

    private final Problems problems;

    Resolver(Problems problems) {
        this.problems = problems;
    }

    /** Resolves a scope and those in it. Inner scopes add cells and frees to outer ones, so the lists come last. */
    void resolve(Scope scope) {
        for (Map.Entry<String, Symbol> entry : scope.symbols.entrySet()) {
            entry.getValue().binding = bindingOf(scope, entry.getKey(), entry.getValue());
        }
        for (Scope child : scope.children) {
            resolve(child);
        }
        for (Map.Entry<String, Symbol> entry : scope.symbols.entrySet()) {
            Symbol symbol = entry.getValue();
            if (symbol.binding == Binding.CELL) {
                scope.cells.add(entry.getKey());
            } else if (symbol.binding == Binding.LOCAL && !symbol.is(Symbol.PARAMETER)) {
                scope.locals.add(entry.getKey());
            }
            if (symbol.received) {
                scope.frees.add(entry.getKey());
            }
        }
        if (scope.needsClassCell) {
            scope.cells.add(CLASS_CELL);
        }
        if (scope.needsClassDictCell) {
            scope.cells.add(CLASS_DICT_CELL);
        }
        Collections.sort(scope.cells);
        Collections.sort(scope.frees);
    }

    private Binding bindingOf(Scope scope, String name, Symbol symbol) {
        if (symbol.is(Symbol.GLOBAL)) {
            if (symbol.is(Symbol.NONLOCAL)) {
                throw misdeclared(symbol, "name '" + name + "' is nonlocal and global");
            }
            return Binding.GLOBAL_EXPLICIT;
        }
        if (symbol.is(Symbol.NONLOCAL)) {
            return nonlocal(scope, name, symbol);
        }
        if (symbol.is(Symbol.BOUND)) {
            return Binding.LOCAL;
        }
        if (scope.canSeeClassScope) {
            Scope visibleClass = scope;
            while (visibleClass.kind() != Scope.Kind.CLASS) {
                visibleClass = visibleClass.enclosing();
            }
            if (visibleClass.has(name, Symbol.GLOBAL)) {
                return Binding.GLOBAL_EXPLICIT;
            }
            if (visibleClass.has(name, Symbol.BOUND)
                    && !visibleClass.has(name, Symbol.NONLOCAL)
                    && !name.equals(CLASS_DICT_CELL)) {
                return Binding.GLOBAL_IMPLICIT;
            }
        }
        Scope owner = ownerOf(scope, name);
        if (owner != null) {
            return reach(scope, name, owner);
        }
        if (!scope.isInlined()) {
            return Binding.GLOBAL_IMPLICIT;
        }
        return scope.host().kind() == Scope.Kind.CLASS ? Binding.GLOBAL_EXPLICIT : Binding.PARENT;
    }

    private Binding nonlocal(Scope scope, String name, Symbol symbol) {
        if (scope.kind() == Scope.Kind.MODULE) {
            throw misdeclared(symbol, "nonlocal declaration not allowed at module level");
        }
        Scope owner = ownerOf(scope, name);
        if (owner == null) {
            throw misdeclared(symbol, "no binding for nonlocal '" + name + "' found");
        }
        if (owner.has(name, Symbol.TYPE_PARAMETER)) {
            throw misdeclared(symbol, "nonlocal binding not allowed for type parameter '" + name + "'");
        }
        return reach(scope, name, owner);
    }

    /** The nearest enclosing scope whose variable a name means, or null for a global. */
    private static @Nullable Scope ownerOf(Scope user, String name) {
        Scope host = user.host();
        for (Scope scope = user.parent(); scope != null && scope.kind() != Scope.Kind.MODULE; scope = scope.parent()) {
            if (scope.kind() == Scope.Kind.CLASS) {
                if (scope != host && (name.equals(CLASS_CELL) || name.equals(CLASS_DICT_CELL))) {
                    return scope;
                }
            } else if (scope.has(name, Symbol.GLOBAL)) {
                return null;
            } else if (scope.has(name, Symbol.BOUND) && !scope.has(name, Symbol.NONLOCAL)) {
                return scope;
            }
        }
        return null;
    }

    /** Makes the owner's variable available to the user, through a cell if they run in different frames. */
    private static Binding reach(Scope user, String name, Scope owner) {
        if (owner.host() == user.host()) {
            return Binding.PARENT;
        }
        if (owner.kind() != Scope.Kind.CLASS) {
            owner.symbol(name).binding = Binding.CELL;
        } else if (name.equals(CLASS_CELL)) {
            owner.needsClassCell = true;
        } else {
            owner.needsClassDictCell = true;
        }
        for (Scope scope = user; scope != owner; scope = scope.enclosing()) {
            if (!scope.isInlined()) {
                Symbol symbol = scope.symbol(name);
                symbol.received = true;
                if (symbol.flags == 0) {
                    symbol.binding = Binding.FREE;
                }
            }
        }
        return user.isInlined() && user.host().kind() != Scope.Kind.CLASS ? Binding.PARENT : Binding.FREE;
    }

    private SyntaxException misdeclared(Symbol symbol, String message) {
        return problems.error(Objects.requireNonNull(symbol.declaration), message);
    }
}
