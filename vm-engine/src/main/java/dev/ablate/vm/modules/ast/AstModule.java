package dev.ablate.vm.modules.ast;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Constant;
import dev.ablate.bindings.Setup;
import dev.ablate.vm.object.PyDict;

/** {@code _ast}. */
@Builtins(module = true)
public final class AstModule {
    @Constant("PyCF_ONLY_AST")
    public static final long ONLY_AST = 0x400;

    @Constant("PyCF_TYPE_COMMENTS")
    public static final long TYPE_COMMENTS = 0x1000;

    @Constant("PyCF_ALLOW_TOP_LEVEL_AWAIT")
    static final long ALLOW_TOP_LEVEL_AWAIT = 0x2000;

    private AstModule() {}

    @Setup
    static void addClasses(PyDict namespace) {
        namespace.put("AST", AstNode.TYPE);
        NodeClasses classes = NodeClasses.current();
        for (NodeKind kind : NodeKind.all()) {
            namespace.put(kind.name, classes.of(kind));
        }
    }
}
