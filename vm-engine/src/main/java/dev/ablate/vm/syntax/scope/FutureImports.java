package dev.ablate.vm.syntax.scope;

import dev.ablate.vm.syntax.ast.Alias;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Stmt;
import dev.ablate.vm.syntax.ast.Text;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The {@code from __future__} imports that open a module. */
final class FutureImports {
    private static final Set<String> ALWAYS_ON = Set.of(
            "nested_scopes",
            "generators",
            "division",
            "absolute_import",
            "with_statement",
            "print_function",
            "unicode_literals",
            "generator_stop");

    int flags;

    private final Problems problems;
    private final IdentityHashMap<Stmt, Boolean> leading = new IdentityHashMap<>();

    FutureImports(List<Stmt> body, Problems problems) {
        this.problems = problems;
        for (int i = !body.isEmpty() && isDocstring(body.get(0)) ? 1 : 0; i < body.size(); i++) {
            if (!(body.get(i) instanceof Stmt.ImportFrom statement && isFuture(statement))) {
                break;
            }
            leading.put(statement, true);
            for (Alias feature : statement.names()) {
                enable(feature.name(), statement);
            }
        }
    }

    void checkPlace(Stmt.ImportFrom statement) {
        if (isFuture(statement) && !leading.containsKey(statement)) {
            problems.defer(statement, "from __future__ imports must occur at the beginning of the file");
        }
    }

    private void enable(String feature, Stmt statement) {
        switch (feature) {
            case "annotations" -> flags |= Future.ANNOTATIONS;
            case "barry_as_FLUFL" -> flags |= Future.BARRY_AS_BDFL;
            case "braces" -> throw problems.error(statement.span(), "not a chance");
            default -> {
                if (!ALWAYS_ON.contains(feature)) {
                    throw problems.error(statement.span(), "future feature " + feature + " is not defined");
                }
            }
        }
    }

    private static boolean isFuture(Stmt.ImportFrom statement) {
        return statement.level() == 0 && "__future__".equals(statement.module());
    }

    private static boolean isDocstring(Stmt statement) {
        return statement instanceof Stmt.ExprStmt expression
                && expression.value() instanceof Expr.Constant constant
                && constant.value() instanceof Text;
    }
}
