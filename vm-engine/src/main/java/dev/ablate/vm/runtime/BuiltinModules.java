package dev.ablate.vm.runtime;

import dev.ablate.vm.object.Declarations;
import dev.ablate.vm.object.PyModule;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** The modules written in Java. */
public final class BuiltinModules {
    private static final String PACKAGE = "dev.ablate.vm.modules.";

    /** Each line is a module's name, then its holders. By name, so that a module costs nothing until imported. */
    private static final String TABLE = """
            _string StringModule
            builtins BuiltinsModule NumberFunctions
            _typing TypingModule
            math math.MathModule math.IntegerFunctions math.Reductions
            _random math.RandomModule
            builtins BuiltinsModule IterationFunctions NumberFunctions
            itertools itertools.ItertoolsModule
            _collections collections.CollectionsModule
            _functools functools.FunctoolsModule
            _operator operator.OperatorModule operator.OperatorFunctions
            _heapq HeapqModule
            _bisect BisectModule
            """;

    private static final Map<String, String[]> ROWS = new TreeMap<>();

    static {
        for (String line : TABLE.split("\n")) {
            String[] row = line.split(" ");
            ROWS.put(row[0], row);
        }
    }

    private BuiltinModules() {}

    /** In alphabetical order. */
    public static Set<String> names() {
        return Collections.unmodifiableSet(ROWS.keySet());
    }

    public static void populate(PyModule module, String name) {
        String[] row = Objects.requireNonNull(ROWS.get(name), name);
        for (int i = 1; i < row.length; i++) {
            try {
                Declarations.populate(module, Class.forName(PACKAGE + row[i]));
            } catch (ClassNotFoundException e) {
                throw new LinkageError("built-in module " + name + " is missing", e);
            }
        }
    }
}
