package dev.ablate.vm.syntax.scope;

import dev.ablate.vm.syntax.ast.Node;
import dev.ablate.vm.syntax.ast.Stmt;
import java.util.IdentityHashMap;

/** The scopes of one tree, found by the identity of its nodes. */
public final class Scopes {
    final IdentityHashMap<Node, Scope> byNode = new IdentityHashMap<>();
    final IdentityHashMap<Node, Scope> typeParametersByNode = new IdentityHashMap<>();
    private final Scope module = new Scope(Scope.Kind.MODULE, "<module>", null);
    private final int futureFlags;

    Scopes(int futureFlags) {
        this.futureFlags = futureFlags;
    }

    public Scope module() {
        return module;
    }

    /**
     * The scope of a function, class, lambda, comprehension or generator expression, of the value of
     * a type alias, or of the bound of a {@code TypeVar}.
     */
    public Scope of(Node node) {
        return find(byNode, node);
    }

    /** The scope that holds the type parameters of a generic function, class or type alias. */
    public Scope typeParametersOf(Stmt generic) {
        return find(typeParametersByNode, generic);
    }

    /** The {@link Future} flags that were inherited or imported. */
    public int futureFlags() {
        return futureFlags;
    }

    /** Whether annotations are kept as text instead of evaluated. */
    public boolean futureAnnotations() {
        return (futureFlags & Future.ANNOTATIONS) != 0;
    }

    private static Scope find(IdentityHashMap<Node, Scope> scopes, Node node) {
        Scope scope = scopes.get(node);
        if (scope == null) {
            throw new IllegalArgumentException("No scope opens at " + node.span());
        }
        return scope;
    }
}
