package dev.ablate.vm.modules.ast;

import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.syntax.ast.Arguments;
import dev.ablate.vm.syntax.ast.Context;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.MatchCase;
import dev.ablate.vm.syntax.ast.Mod;
import dev.ablate.vm.syntax.ast.Node;
import dev.ablate.vm.syntax.ast.Span;
import dev.ablate.vm.syntax.ast.Stmt;
import dev.ablate.vm.syntax.ast.TypeParam;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Refuses a tree that the parser could not have made, which the compiler need then never think of. */
final class Validator {
    /** Lists that may not be empty, besides the bodies of statements. */
    private static final Set<String> NEVER_EMPTY = Set.of("targets", "items", "cases", "names");

    private static final Set<String> RESERVED = Set.of("None", "True", "False");

    private Validator() {}

    static void validate(Mod tree) {
        walk(tree, Context.LOAD);
    }

    private static void walk(Object node, Context expected) {
        Shapes.Shape shape = Shapes.of(node);
        if (node instanceof Node placed) {
            checkSpan(placed.span());
        }
        if (node instanceof Expr expression) {
            checkContext(expression, expected);
            checkExpression(expression);
        } else if (node instanceof Stmt statement) {
            checkStatement(statement);
        } else if (node instanceof TypeParam parameter) {
            checkName(parameter.name());
        } else if (node instanceof MatchCase matchCase) {
            PatternValidator.validate(matchCase.pattern());
        }
        walkFields(node, shape, expected);
        if (node instanceof Arguments arguments) {
            checkArguments(arguments);
        }
    }

    private static void walkFields(Object node, Shapes.Shape shape, Context expected) {
        List<NodeKind.Field> fields = new ArrayList<>(shape.kind().fields);
        fields.removeIf(field -> !Shapes.hasComponent(field));
        // As in CPython, a comprehension's last field, its clauses, is checked first.
        int first = node instanceof Expr.AnyComprehension ? fields.size() - 1 : 0;
        for (int i = 0; i < fields.size(); i++) {
            int component = (first + i) % fields.size();
            NodeKind.Field field = fields.get(component);
            Object value = shape.component(node, component);
            Context context = contextOf(node, field.name(), expected);
            if (value instanceof List<?> items) {
                walkList(node, shape.kind(), field, items, context);
            } else if (value instanceof Record && !field.type().equals("constant")) {
                walk(value, context);
            }
        }
    }

    private static void walkList(Object owner, NodeKind kind, NodeKind.Field field, List<?> items, Context context) {
        if (items.isEmpty()
                && (NEVER_EMPTY.contains(field.name()) || (field.name().equals("body") && !(owner instanceof Mod)))) {
            throw Errors.valueError("empty " + field.name() + " on " + kind.name);
        }
        for (Object item : items) {
            if (item instanceof Record) {
                walk(item, context);
            } else if (item == null
                    && !field.name().equals("kw_defaults")
                    && !(owner instanceof Expr.Dict && field.name().equals("keys"))) {
                String what = field.type().equals("stmt")
                        ? "statement"
                        : field.type().equals("expr") ? "expression" : field.type();
                throw Errors.valueError("None disallowed in " + what + " list");
            }
        }
    }

    private static Context contextOf(Object owner, String field, Context ownContext) {
        if (owner instanceof Expr.Starred || owner instanceof Expr.Tuple || owner instanceof Expr.ListExpr) {
            return ownContext;
        }
        if (owner instanceof Stmt.Delete) {
            return Context.DEL;
        }
        return switch (field) {
            case "target", "targets", "optional_vars", "name" -> Context.STORE;
            default -> Context.LOAD;
        };
    }

    private static void checkSpan(Span span) {
        if (span.line() > span.endLine()) {
            throw Errors.valueError("AST node line range (" + span.line() + ", " + span.endLine() + ") is not valid");
        }
        if ((span.line() < 0 && span.endLine() != span.line())
                || (span.column() < 0 && span.column() != span.endColumn())) {
            throw Errors.valueError("AST node column range (" + span.column() + ", " + span.endColumn()
                    + ") for line range (" + span.line() + ", " + span.endLine() + ") is not valid");
        }
        if (span.line() == span.endLine() && span.column() > span.endColumn()) {
            throw Errors.valueError("line " + span.line() + ", column " + span.column() + "-" + span.endColumn()
                    + " is not a valid range");
        }
    }

    static void checkName(String name) {
        require(!RESERVED.contains(name), "identifier field can't represent '" + name + "' constant");
    }

    private static void checkContext(Expr expression, Context expected) {
        Shapes.Shape shape = Shapes.of(expression);
        int lastField = shape.accessors().length - 2;
        if (shape.component(expression, lastField) instanceof Context actual) {
            if (actual != expected) {
                throw Errors.valueError(
                        "expression must have " + nameOf(expected) + " context but has " + nameOf(actual) + " instead");
            }
        } else if (expected != Context.LOAD) {
            throw Errors.valueError("expression which can't be assigned to in " + nameOf(expected) + " context");
        }
    }

    private static String nameOf(Context context) {
        return NodeKind.named("expr_context").variants.get(context.ordinal()).name;
    }

    private static void checkExpression(Expr expression) {
        if (expression instanceof Expr.Name name) {
            checkName(name.id());
        } else if (expression instanceof Expr.BoolOp operation) {
            require(operation.values().size() >= 2, "BoolOp with less than 2 values");
        } else if (expression instanceof Expr.Dict dict) {
            require(dict.keys().size() == dict.values().size(), "Dict doesn't have the same number of keys as values");
        } else if (expression instanceof Expr.AnyComprehension comprehension) {
            require(!comprehension.generators().isEmpty(), "comprehension with no generators");
        } else if (expression instanceof Expr.Compare compare) {
            require(!compare.comparators().isEmpty(), "Compare with no comparators");
            require(
                    compare.comparators().size() == compare.ops().size(),
                    "Compare has a different number of comparators and operands");
        } else if (expression instanceof Expr.FormattedValue field
                && field.conversion() != -1
                && "sra".indexOf(field.conversion()) < 0) {
            throw Errors.of(Exceptions.SYSTEM_ERROR, "Unrecognized conversion character " + field.conversion());
        }
    }

    private static void checkStatement(Stmt statement) {
        if (statement instanceof Stmt.Raise raise) {
            require(raise.exc() != null || raise.cause() == null, "Raise with cause but no exception");
        } else if (statement instanceof Stmt.AnyTry block && !block.body().isEmpty()) {
            String name = Shapes.of(block).kind().name;
            require(
                    !block.handlers().isEmpty() || !block.finalbody().isEmpty(),
                    name + " has neither except handlers nor finalbody");
            require(
                    !block.handlers().isEmpty() || block.orelse().isEmpty(),
                    name + " has orelse but no except handlers");
        } else if (statement instanceof Stmt.ImportFrom from) {
            require(from.level() >= 0, "Negative ImportFrom level");
        } else if (statement instanceof Stmt.AnnAssign assignment) {
            if (assignment.simple() && !(assignment.target() instanceof Expr.Name)) {
                throw Errors.typeError("AnnAssign with simple non-Name target");
            }
            requireSingleTarget(assignment.target(), "annotated");
        } else if (statement instanceof Stmt.AugAssign assignment) {
            requireSingleTarget(assignment.target(), "augmented");
        }
    }

    private static void requireSingleTarget(Expr target, String kind) {
        if (target instanceof Expr.Tuple || target instanceof Expr.ListExpr || target instanceof Expr.Starred) {
            throw Errors.of(Exceptions.SYSTEM_ERROR, "invalid node type for " + kind + " assignment");
        }
    }

    private static void checkArguments(Arguments arguments) {
        require(
                arguments.defaults().size()
                        <= arguments.posonlyargs().size() + arguments.args().size(),
                "more positional defaults than args on arguments");
        require(
                arguments.kwDefaults().size() == arguments.kwonlyargs().size(),
                "length of kwonlyargs is not the same as kw_defaults on arguments");
    }

    static void require(boolean valid, String message) {
        if (!valid) {
            throw Errors.valueError(message);
        }
    }
}
