package dev.ablate.vm.syntax.scope;

import dev.ablate.vm.syntax.Source;
import dev.ablate.vm.syntax.SyntaxException;
import dev.ablate.vm.syntax.WarningListener;
import dev.ablate.vm.syntax.ast.Mod;
import dev.ablate.vm.syntax.ast.Node;
import dev.ablate.vm.syntax.ast.Stmt;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The scopes of one tree, found by the identity of its nodes. */
public final class Scopes {
    final IdentityHashMap<Node, Scope> byNode = new IdentityHashMap<>();
    final IdentityHashMap<Node, Scope> typeParametersByNode = new IdentityHashMap<>();
    private final Scope module = new Scope(Scope.Kind.MODULE, "<module>", null);
    private final int futureFlags;

    Scopes(int futureFlags) {
        this.futureFlags = futureFlags;
    }

    /**
     * Resolves every name, and raises every error that is left after parsing.
     *
     * @param source gives errors their line of text, which CPython shows only for a file
     * @param flags those of {@code compile}, with the inherited {@link Future} flags
     * @throws SyntaxException if the tree is not a valid program
     */
    public static Scopes analyze(Mod tree, @Nullable Source source, int flags, WarningListener warnings) {
        return analyze(tree, source, flags, warnings, null);
    }

    /** The scopes of a function's whole definition, given its stub in this tree, around which are only classes. */
    public Scopes analyzeInPlaceOf(Stmt.AnyFunctionDef stub, Stmt.FunctionDef whole) {
        return analyze(new Mod.Module(List.of(whole)), null, futureFlags, WarningListener.IGNORING, of(stub).privateTo);
    }

    private static Scopes analyze(
            Mod tree, @Nullable Source source, int flags, WarningListener warnings, @Nullable String privateTo) {
        Problems problems = new Problems(source, warnings);
        List<Stmt> body = tree instanceof Mod.Module file
                ? file.body()
                : tree instanceof Mod.Interactive input ? input.body() : List.of();
        FutureImports futures = new FutureImports(body, problems);
        Scopes scopes = new Scopes((flags & (Future.ANNOTATIONS | Future.BARRY_AS_BDFL)) | futures.flags);
        scopes.module.privateTo = privateTo;
        Binder binder = new Binder(scopes, problems, (flags & Future.ALLOW_TOP_LEVEL_AWAIT) != 0);
        ExpressionBinder expressions = new ExpressionBinder(binder, problems);
        if (tree instanceof Mod.Expression expression) {
            expressions.bind(expression.body());
        }
        new StatementBinder(binder, expressions, futures, problems).bind(body);
        new Resolver(problems).resolve(scopes.module);
        problems.raiseDeferred();
        return scopes;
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
