package dev.ablate.vm.syntax.scope;

import dev.ablate.vm.syntax.ast.Alias;
import dev.ablate.vm.syntax.ast.Arg;
import dev.ablate.vm.syntax.ast.Context;
import dev.ablate.vm.syntax.ast.ExceptHandler;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.MatchCase;
import dev.ablate.vm.syntax.ast.Node;
import dev.ablate.vm.syntax.ast.Stmt;
import dev.ablate.vm.syntax.ast.TypeParam;
import dev.ablate.vm.syntax.ast.WithItem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Notes the names that statements bind, opens their scopes, and checks that each stands where it may. */
final class StatementBinder implements Stmt.Visitor {
    private static final int MAX_BLOCKS = 20;

    /** What a jump out of a block has to pass. */
    private enum Block {
        LOOP,
        GROUP_HANDLER,
        OTHER
    }

    private final Binder binder;
    private final ExpressionBinder expressions;
    private final FutureImports futures;
    private final Problems problems;

    /** The open blocks of the current scope, the innermost last. */
    private List<Block> blocks = new ArrayList<>();

    private @Nullable Stmt firstReturnOfValue;

    StatementBinder(Binder binder, ExpressionBinder expressions, FutureImports futures, Problems problems) {
        this.binder = binder;
        this.expressions = expressions;
        this.futures = futures;
        this.problems = problems;
    }

    void bind(List<Stmt> statements) {
        binder.descend();
        for (int i = 0; i < statements.size(); i++) {
            statements.get(i).accept(this);
        }
        binder.ascend();
    }

    private void open(Block block, Node owner) {
        if (blocks.size() >= MAX_BLOCKS) {
            problems.defer(owner, "too many statically nested blocks");
        }
        blocks.add(block);
    }

    private void close() {
        blocks.remove(blocks.size() - 1);
    }

    private void bindIn(Block block, Node owner, List<Stmt> body) {
        open(block, owner);
        bind(body);
        close();
    }

    /** Binds the body of the scope just entered, and leaves that scope. */
    private void bindScope(List<Stmt> body) {
        List<Block> outerBlocks = blocks;
        Stmt outerReturn = firstReturnOfValue;
        blocks = new ArrayList<>();
        firstReturnOfValue = null;
        bind(body);
        if (firstReturnOfValue != null && binder.scope.generator && binder.scope.coroutine) {
            problems.defer(firstReturnOfValue, "'return' with value in async generator");
        }
        blocks = outerBlocks;
        firstReturnOfValue = outerReturn;
        binder.leave();
    }

    @Override
    public void visit(Stmt.FunctionDef node) {
        function(node);
    }

    @Override
    public void visit(Stmt.AsyncFunctionDef node) {
        function(node);
    }

    private void function(Stmt.AnyFunctionDef node) {
        binder.assign(node.name(), Symbol.ASSIGNED, node);
        expressions.bindDefaults(node.args());
        expressions.bind(node.decoratorList());
        enterTypeParameters(node, node.name(), node.typeParams());
        for (Arg parameter : node.args().all()) {
            annotation(parameter.annotation());
        }
        annotation(node.returns());
        Scope scope = binder.enter(Scope.Kind.FUNCTION, node.name(), node);
        scope.asyncDef = node instanceof Stmt.AsyncFunctionDef;
        scope.coroutine = scope.asyncDef;
        binder.parameters(node.args());
        bindScope(node.body());
        leaveTypeParameters(node.typeParams());
    }

    @Override
    public void visit(Stmt.ClassDef node) {
        binder.assign(node.name(), Symbol.ASSIGNED, node);
        expressions.bind(node.decoratorList());
        enterTypeParameters(node, node.name(), node.typeParams());
        expressions.bindArguments(node.bases(), node.keywords());
        binder.enter(Scope.Kind.CLASS, node.name(), node).privateTo = node.name();
        bindScope(node.body());
        leaveTypeParameters(node.typeParams());
    }

    @Override
    public void visit(Stmt.TypeAlias node) {
        String name = node.name().id();
        expressions.bind(node.name());
        enterTypeParameters(node, name, node.typeParams());
        binder.enterAnnotationScope(Scope.Kind.TYPE_ALIAS_VALUE, name, node);
        expressions.bind(node.value());
        binder.leave();
        leaveTypeParameters(node.typeParams());
    }

    private void enterTypeParameters(Stmt owner, String name, List<TypeParam> parameters) {
        if (parameters.isEmpty()) {
            return;
        }
        Scope scope =
                binder.enterAnnotationScope(Scope.Kind.TYPE_PARAMETERS, "<generic parameters of " + name + ">", owner);
        if (owner instanceof Stmt.ClassDef) {
            Set<String> names = new HashSet<>();
            for (TypeParam parameter : parameters) {
                names.add(parameter.name());
            }
            scope.privateTo = name;
            scope.mangledNames = names;
        }
        for (TypeParam parameter : parameters) {
            if (scope.has(scope.mangle(parameter.name()), Symbol.TYPE_PARAMETER)) {
                throw problems.error(parameter.span(), "duplicate type parameter '" + parameter.name() + "'");
            }
            binder.assign(parameter.name(), Symbol.ASSIGNED | Symbol.TYPE_PARAMETER, parameter);
            if (parameter instanceof TypeParam.TypeVar variable && variable.bound() != null) {
                binder.enterAnnotationScope(Scope.Kind.TYPE_VARIABLE_BOUND, variable.name(), variable);
                expressions.bind(variable.bound());
                binder.leave();
            }
        }
    }

    private void leaveTypeParameters(List<TypeParam> parameters) {
        if (!parameters.isEmpty()) {
            binder.leave();
        }
    }

    private void annotation(@Nullable Expr annotation) {
        if (annotation == null) {
            return;
        }
        if (!binder.scopes.futureAnnotations()) {
            expressions.bindElement(annotation);
            return;
        }
        Scope outer = binder.scope;
        binder.scope = new Scope(Scope.Kind.FUNCTION, "<annotation>", outer);
        binder.scope.unevaluated = true;
        outer.children.remove(outer.children.size() - 1);
        expressions.bindElement(annotation);
        binder.leave();
    }

    @Override
    public void visit(Stmt.AnnAssign node) {
        if (node.target() instanceof Expr.Name name) {
            Scope scope = binder.scope;
            String mangled = scope.mangle(name.id());
            if (node.simple()
                    && scope.kind() != Scope.Kind.MODULE
                    && scope.has(mangled, Symbol.GLOBAL | Symbol.NONLOCAL)) {
                throw problems.error(
                        node.span(),
                        "annotated name '" + name.id() + "' can't be "
                                + (scope.has(mangled, Symbol.GLOBAL) ? "global" : "nonlocal"));
            }
            if (node.simple() || node.value() != null) {
                binder.assign(
                        name.id(),
                        node.simple() ? Symbol.ASSIGNED | Symbol.ANNOTATED : Symbol.ASSIGNED,
                        node.value() == null ? node : name);
            }
            problems.checkAssignable(name.id(), Context.STORE, node);
        } else {
            expressions.bind(node.target());
        }
        annotation(node.annotation());
        expressions.bind(node.value());
    }

    @Override
    public void visit(Stmt.Assign node) {
        expressions.bind(node.targets());
        expressions.bind(node.value());
    }

    @Override
    public void visit(Stmt.AugAssign node) {
        expressions.bind(node.target());
        expressions.bind(node.value());
    }

    @Override
    public void visit(Stmt.Delete node) {
        expressions.bind(node.targets());
    }

    @Override
    public void visit(Stmt.ExprStmt node) {
        expressions.bind(node.value());
    }

    @Override
    public void visit(Stmt.If node) {
        expressions.bind(node.test());
        bind(node.body());
        bind(node.orelse());
    }

    @Override
    public void visit(Stmt.While node) {
        expressions.bind(node.test());
        bindIn(Block.LOOP, node, node.body());
        bind(node.orelse());
    }

    @Override
    public void visit(Stmt.For node) {
        loop(node);
    }

    @Override
    public void visit(Stmt.AsyncFor node) {
        awaits(node, "async for");
        loop(node);
    }

    private void loop(Stmt.AnyFor node) {
        expressions.bind(node.target());
        expressions.bind(node.iter());
        bindIn(Block.LOOP, node, node.body());
        bind(node.orelse());
    }

    @Override
    public void visit(Stmt.With node) {
        with(node);
    }

    @Override
    public void visit(Stmt.AsyncWith node) {
        awaits(node, "async with");
        with(node);
    }

    private void with(Stmt.AnyWith node) {
        for (WithItem item : node.items()) {
            expressions.bind(item.contextExpr());
            expressions.bind(item.optionalVars());
            open(Block.OTHER, node);
        }
        bind(node.body());
        blocks.subList(blocks.size() - node.items().size(), blocks.size()).clear();
    }

    private void awaits(Stmt node, String keywords) {
        if (binder.allowsAwait(binder.scope)) {
            binder.scope.coroutine = true;
        } else {
            problems.defer(node, "'" + keywords + "' outside async function");
        }
    }

    @Override
    public void visit(Stmt.Try node) {
        tryStatement(node, Block.OTHER);
    }

    @Override
    public void visit(Stmt.TryStar node) {
        tryStatement(node, Block.GROUP_HANDLER);
    }

    private void tryStatement(Stmt.AnyTry node, Block handlerBlock) {
        boolean hasFinally = !node.finalbody().isEmpty();
        if (hasFinally) {
            open(Block.OTHER, node);
        }
        List<ExceptHandler> handlers = node.handlers();
        if (handlers.isEmpty()) {
            bind(node.body());
        } else {
            bindIn(Block.OTHER, node, node.body());
            open(handlerBlock, node);
            for (int i = 0; i < handlers.size(); i++) {
                handler(handlers.get(i), i == handlers.size() - 1);
            }
            close();
        }
        bind(node.orelse());
        if (hasFinally) {
            bind(node.finalbody());
            close();
        }
    }

    private void handler(ExceptHandler handler, boolean last) {
        if (handler.type() == null && !last) {
            problems.defer(handler, "default 'except:' must be last");
        }
        expressions.bind(handler.type());
        if (handler.name() != null) {
            binder.assign(handler.name(), Symbol.ASSIGNED, handler);
        }
        bindIn(Block.OTHER, handler, handler.body());
    }

    @Override
    public void visit(Stmt.Match node) {
        expressions.bind(node.subject());
        List<MatchCase> cases = node.cases();
        for (int i = 0; i < cases.size(); i++) {
            MatchCase matchCase = cases.get(i);
            boolean mayAlwaysMatch = matchCase.guard() != null || i == cases.size() - 1;
            new PatternBinder(binder, expressions, problems).bind(matchCase.pattern(), mayAlwaysMatch);
            expressions.bind(matchCase.guard());
            bind(matchCase.body());
        }
    }

    @Override
    public void visit(Stmt.Return node) {
        if (!binder.scope.isFunctionLike()) {
            problems.defer(node, "'return' outside function");
        }
        if (node.value() != null && firstReturnOfValue == null) {
            firstReturnOfValue = node;
        }
        expressions.bind(node.value());
        checkJump(node, -1);
    }

    @Override
    public void visit(Stmt.Break node) {
        leaveLoop(node, "'break' outside loop");
    }

    @Override
    public void visit(Stmt.Continue node) {
        leaveLoop(node, "'continue' not properly in loop");
    }

    private void leaveLoop(Stmt node, String messageIfNone) {
        int loop = blocks.lastIndexOf(Block.LOOP);
        checkJump(node, loop);
        if (loop < 0) {
            problems.defer(node, messageIfNone);
        }
    }

    private void checkJump(Stmt node, int targetBlock) {
        if (blocks.lastIndexOf(Block.GROUP_HANDLER) > targetBlock) {
            problems.defer(node, "'break', 'continue' and 'return' cannot appear in an except* block");
        }
    }

    @Override
    public void visit(Stmt.Raise node) {
        expressions.bind(node.exc());
        expressions.bind(node.cause());
    }

    @Override
    public void visit(Stmt.Assert node) {
        if (node.test() instanceof Expr.Tuple tuple && !tuple.elts().isEmpty()) {
            problems.warn(node, "assertion is always true, perhaps remove parentheses?");
        }
        expressions.bind(node.test());
        expressions.bind(node.msg());
    }

    @Override
    public void visit(Stmt.Import node) {
        imports(node, node.names());
    }

    @Override
    public void visit(Stmt.ImportFrom node) {
        futures.checkPlace(node);
        imports(node, node.names());
    }

    private void imports(Stmt node, List<Alias> aliases) {
        for (Alias alias : aliases) {
            String name = alias.asname() != null ? alias.asname() : alias.name();
            int dot = name.indexOf('.');
            if (!name.equals("*")) {
                binder.assign(dot < 0 ? name : name.substring(0, dot), Symbol.IMPORTED, node);
            } else if (binder.scope.kind() != Scope.Kind.MODULE) {
                throw problems.error(alias.span(), "import * only allowed at module level");
            }
        }
    }

    @Override
    public void visit(Stmt.Global node) {
        binder.declare(node.names(), Symbol.GLOBAL, node);
    }

    @Override
    public void visit(Stmt.Nonlocal node) {
        binder.declare(node.names(), Symbol.NONLOCAL, node);
    }

    @Override
    public void visit(Stmt.Pass node) {}
}
