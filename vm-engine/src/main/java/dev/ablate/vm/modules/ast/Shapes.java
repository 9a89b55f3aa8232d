package dev.ablate.vm.modules.ast;

import dev.ablate.vm.syntax.ast.Alias;
import dev.ablate.vm.syntax.ast.Arg;
import dev.ablate.vm.syntax.ast.Arguments;
import dev.ablate.vm.syntax.ast.BoolOperator;
import dev.ablate.vm.syntax.ast.CompareOperator;
import dev.ablate.vm.syntax.ast.Comprehension;
import dev.ablate.vm.syntax.ast.Context;
import dev.ablate.vm.syntax.ast.ExceptHandler;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Keyword;
import dev.ablate.vm.syntax.ast.MatchCase;
import dev.ablate.vm.syntax.ast.Mod;
import dev.ablate.vm.syntax.ast.Operator;
import dev.ablate.vm.syntax.ast.Pattern;
import dev.ablate.vm.syntax.ast.Stmt;
import dev.ablate.vm.syntax.ast.TypeParam;
import dev.ablate.vm.syntax.ast.UnaryOperator;
import dev.ablate.vm.syntax.ast.WithItem;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Pairs each record of the syntax tree with its kind of node. A record's components are the kind's fields in order,
 * without those for type comments, and then its span.
 */
final class Shapes {
    /** One record class. */
    record Shape(NodeKind kind, Constructor<?> constructor, Method[] accessors) {
        Object create(List<@Nullable Object> components) {
            try {
                return constructor.newInstance(components.toArray());
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(kind.name, e);
            }
        }

        @Nullable
        Object component(Object node, int index) {
            try {
                return accessors[index].invoke(node);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(kind.name, e);
            }
        }
    }

    private static final Map<String, String> RENAMED = Map.of(
            "ExprStmt",
            "Expr",
            "ListExpr",
            "List",
            "SetExpr",
            "Set",
            "Comprehension",
            "comprehension",
            "Arguments",
            "arguments",
            "Arg",
            "arg",
            "Keyword",
            "keyword",
            "Alias",
            "alias",
            "WithItem",
            "withitem",
            "MatchCase",
            "match_case");

    private static final Map<String, Enum<?>[]> ENUMS = Map.of(
            "expr_context",
            Context.values(),
            "boolop",
            BoolOperator.values(),
            "operator",
            Operator.values(),
            "unaryop",
            UnaryOperator.values(),
            "cmpop",
            CompareOperator.values());

    private static final Map<Class<?>, Shape> BY_CLASS = new HashMap<>();
    private static final Map<NodeKind, Shape> BY_KIND = new HashMap<>();

    static {
        for (Class<?> root : List.of(
                Mod.class,
                Stmt.class,
                Expr.class,
                Pattern.class,
                TypeParam.class,
                ExceptHandler.class,
                Comprehension.class,
                Arguments.class,
                Arg.class,
                Keyword.class,
                Alias.class,
                WithItem.class,
                MatchCase.class)) {
            register(root);
        }
    }

    private Shapes() {}

    static Shape of(Object node) {
        return Objects.requireNonNull(BY_CLASS.get(node.getClass()));
    }

    static Shape of(NodeKind kind) {
        return Objects.requireNonNull(BY_KIND.get(kind));
    }

    /** The constants that stand for a family of operators or contexts; null for any other type. */
    static Enum<?> @Nullable [] constantsOf(String family) {
        return ENUMS.get(family);
    }

    static boolean hasComponent(NodeKind.Field field) {
        return !field.name().equals("type_comment") && !field.name().equals("type_ignores");
    }

    private static void register(Class<?> type) {
        if (type.isSealed()) {
            for (Class<?> permitted : type.getPermittedSubclasses()) {
                register(permitted);
            }
            return;
        }
        RecordComponent[] components = type.getRecordComponents();
        Method[] accessors = new Method[components.length];
        for (int i = 0; i < accessors.length; i++) {
            accessors[i] = components[i].getAccessor();
        }
        NodeKind kind = NodeKind.named(RENAMED.getOrDefault(type.getSimpleName(), type.getSimpleName()));
        Shape shape = new Shape(kind, type.getConstructors()[0], accessors);
        BY_CLASS.put(type, shape);
        BY_KIND.put(kind, shape);
    }
}
