package dev.ablate.vm.modules.ast;

import static dev.ablate.vm.object.PySingleton.NONE;

import dev.ablate.vm.compiler.Literals;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyList;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.syntax.ast.Mod;
import dev.ablate.vm.syntax.ast.Node;
import dev.ablate.vm.syntax.ast.Span;
import dev.ablate.vm.syntax.parser.Parser;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code compile} needs to take and give {@code ast} objects. */
public final class AstObjects {
    /** The deepest tree that is converted, either way. */
    static final int MAX_DEPTH = 10_000;

    private final NodeClasses classes = NodeClasses.current();
    private int depth;

    private AstObjects() {}

    public static boolean isNode(Object value) {
        return value instanceof AstNode;
    }

    public static Object toPython(Mod tree) {
        return new AstObjects().node(tree);
    }

    /** Raises TypeError or ValueError unless the objects form a tree that the parser could have made. */
    public static Mod fromPython(Object node, Parser.Mode mode) {
        return new TreeReader().root(node, mode);
    }

    private Object node(Object record) {
        if (++depth > MAX_DEPTH) {
            throw Errors.of(Exceptions.RECURSION_ERROR, "maximum recursion depth exceeded during ast construction");
        }
        Shapes.Shape shape = Shapes.of(record);
        AstNode node = new AstNode(classes.of(shape.kind()));
        PyDict fields = node.dict();
        int component = 0;
        for (NodeKind.Field field : shape.kind().fields) {
            Object value = Shapes.hasComponent(field)
                    ? shape.component(record, component++)
                    : field.repeated() ? List.of() : null;
            fields.put(field.name(), convert(value, field.type()));
        }
        if (record instanceof Node placed) {
            Span span = placed.span();
            long[] position = {span.line(), span.column(), span.endLine(), span.endColumn()};
            for (int i = 0; i < position.length; i++) {
                fields.put(NodeKind.POSITION.get(i), position[i]);
            }
        }
        depth--;
        return node;
    }

    private Object convert(@Nullable Object value, String type) {
        if (value == null) {
            return NONE;
        }
        if (value instanceof List<?> items) {
            PyList list = new PyList();
            for (Object item : items) {
                list.append(convert(item, type));
            }
            return list;
        }
        return switch (type) {
            case "identifier", "string" -> PyStr.intern((String) value);
            case "int" -> value instanceof Boolean flag ? (flag ? 1L : 0L) : ((Integer) value).longValue();
            case "constant" -> Literals.toPython(value);
            default ->
                value instanceof Enum<?> constant
                        ? classes.singleton(NodeKind.named(type).variants.get(constant.ordinal()))
                        : node(value);
        };
    }
}
