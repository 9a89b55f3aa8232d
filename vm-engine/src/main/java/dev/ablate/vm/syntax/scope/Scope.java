package dev.ablate.vm.syntax.scope;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The names of one block of code. All names, asked for or listed, are {@linkplain #mangle mangled}.
 *
 * <p>The cells {@code __class__} and {@code __classdict__} of a class are among its {@link #cells},
 * and free in the scopes that use them. No other name is made up: the iterator of a generator
 * expression and the defaults of a generic function are for the compiler to pass.
 */
public final class Scope {
    public enum Kind {
        MODULE,
        CLASS,
        FUNCTION,
        LAMBDA,
        GENERATOR_EXPRESSION,
        /** A list, set or dict comprehension, which runs in the frame of its parent. */
        INLINED_COMPREHENSION,
        TYPE_PARAMETERS,
        TYPE_ALIAS_VALUE,
        TYPE_VARIABLE_BOUND
    }

    final Map<String, Symbol> symbols = new LinkedHashMap<>();
    final List<Scope> children = new ArrayList<>();
    final List<String> parameters = new ArrayList<>();
    final List<String> locals = new ArrayList<>();
    final List<String> cells = new ArrayList<>();
    final List<String> frees = new ArrayList<>();
    boolean asyncDef;

    /** Whether this stands for an annotation that is kept as text, whose names mean nothing. */
    boolean unevaluated;

    boolean generator;
    boolean coroutine;
    boolean needsClassCell;
    boolean needsClassDictCell;
    boolean canSeeClassScope;

    /** The class whose name private names take. */
    @Nullable
    String privateTo;

    /** If set, the only names that are mangled: around a generic class's bases, its type parameters. */
    @Nullable
    Set<String> mangledNames;

    private final Kind kind;
    private final String name;
    private final @Nullable Scope parent;

    Scope(Kind kind, String name, @Nullable Scope parent) {
        this.kind = kind;
        this.name = name;
        this.parent = parent;
        if (parent != null) {
            parent.children.add(this);
            privateTo = parent.privateTo;
            mangledNames = kind == Kind.CLASS ? null : parent.mangledNames;
        }
    }

    public Kind kind() {
        return kind;
    }

    /** As in {@code co_name}: {@code f}, {@code <lambda>}, {@code <generic parameters of f>}. */
    public String name() {
        return name;
    }

    public @Nullable Scope parent() {
        return parent;
    }

    /** Whether the scope yields, or is a generator expression. */
    public boolean isGenerator() {
        return generator;
    }

    /** Whether the scope is an {@code async def} or awaits. With {@link #isGenerator}, an async generator. */
    public boolean isCoroutine() {
        return coroutine;
    }

    /** Turns {@code __x} into {@code _C__x} inside class C. */
    public String mangle(String identifier) {
        boolean exempt = mangledNames != null && !mangledNames.contains(identifier);
        return privateTo == null || exempt ? identifier : mangle(privateTo, identifier);
    }

    public static String mangle(String privateTo, String identifier) {
        if (!identifier.startsWith("__") || identifier.endsWith("__") || identifier.indexOf('.') >= 0) {
            return identifier;
        }
        int start = 0;
        while (start < privateTo.length() && privateTo.charAt(start) == '_') {
            start++;
        }
        return start == privateTo.length() ? identifier : "_" + privateTo.substring(start) + identifier;
    }

    /**
     * Where the code of this scope finds a name. A name can be among the {@link #frees} of a class
     * and still be local to it, when it only passes through to a method.
     */
    public Binding binding(String mangled) {
        Symbol symbol = symbols.get(mangled);
        if (symbol != null) {
            return symbol.binding;
        }
        return kind == Kind.INLINED_COMPREHENSION ? Binding.PARENT : Binding.GLOBAL_IMPLICIT;
    }

    /** Whether an import statement of this scope binds the name. */
    public boolean isImported(String mangled) {
        Symbol symbol = symbols.get(mangled);
        return symbol != null && symbol.is(Symbol.IMPORTED);
    }

    /** Positional-only, positional, keyword-only, {@code *args}, {@code **kwargs}: the order of {@code co_varnames}. */
    public List<String> parameters() {
        return parameters;
    }

    /** The names bound as {@link Binding#LOCAL} that are not parameters, in order of appearance. */
    public List<String> locals() {
        return locals;
    }

    /** The cells that this scope creates, captured parameters included, sorted. */
    public List<String> cells() {
        return cells;
    }

    /** The cells that this scope receives, also those it only hands on, sorted. Empty if it is inlined. */
    public List<String> frees() {
        return frees;
    }

    public List<Scope> children() {
        return children;
    }

    public boolean needsClassCell() {
        return needsClassCell;
    }

    public boolean needsClassDictCell() {
        return needsClassDictCell;
    }

    /** Whether reads of free and implicitly global names first try the namespace in {@code __classdict__}. */
    public boolean canSeeClassScope() {
        return canSeeClassScope;
    }

    boolean isInlined() {
        return kind == Kind.INLINED_COMPREHENSION;
    }

    boolean isComprehension() {
        return kind == Kind.INLINED_COMPREHENSION || kind == Kind.GENERATOR_EXPRESSION;
    }

    boolean isFunctionLike() {
        return kind != Kind.MODULE && kind != Kind.CLASS;
    }

    /** The parent of a scope that is not the module. */
    Scope enclosing() {
        return Objects.requireNonNull(parent);
    }

    /** The scope whose frame runs this one's code. */
    Scope host() {
        return isInlined() ? enclosing().host() : this;
    }

    Symbol symbol(String mangled) {
        Symbol symbol = symbols.get(mangled);
        if (symbol == null) {
            symbol = new Symbol();
            symbols.put(mangled, symbol);
        }
        return symbol;
    }

    /** Whether the scope does any of the given things with a name. */
    boolean has(String mangled, int anyOf) {
        Symbol symbol = symbols.get(mangled);
        return symbol != null && symbol.is(anyOf);
    }

    @Override
    public String toString() {
        return kind + " " + name;
    }
}
