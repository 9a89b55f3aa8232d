package dev.ablate.vm.modules.sre;

import static dev.ablate.vm.object.PySingleton.NONE;

import dev.ablate.vm.object.PyIterator;
import dev.ablate.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/** The result of {@code finditer}. */
final class MatchIterator extends PyIterator {
    static final PyType TYPE =
            PyType.builtin("_sre.SRE_MatchIterator", PyIterator.class).build();

    private final PyScanner scanner;

    MatchIterator(PyScanner scanner) {
        super(TYPE);
        this.scanner = scanner;
    }

    @Override
    public @Nullable Object next() {
        Object match = scanner.search();
        return match == NONE ? null : match;
    }
}
