package dev.ablate.vm.modules.sre;

import static dev.ablate.vm.object.PySingleton.NONE;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Convention;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Getter;
import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.object.PyType;

/** Finds one match after another in a subject. */
@Builtins
public final class PyScanner extends PyObject {
    public static final PyType TYPE =
            PyType.builtin("_sre.SRE_Scanner", PyScanner.class).build();

    @Getter(value = "pattern", member = true)
    final PyPattern pattern;

    private final Matcher matcher;
    private boolean exhausted;

    PyScanner(PyPattern pattern, Matcher matcher) {
        super(TYPE);
        this.pattern = pattern;
        this.matcher = matcher;
    }

    @Def(value = "match()", convention = Convention.METHOD_FASTCALL_KEYWORDS)
    Object match() {
        exhausted = exhausted || !matcher.match(false);
        return exhausted ? NONE : new PyMatch(pattern, matcher);
    }

    @Def(value = "search()", convention = Convention.METHOD_FASTCALL_KEYWORDS)
    Object search() {
        exhausted = exhausted || !matcher.search();
        return exhausted ? NONE : new PyMatch(pattern, matcher);
    }
}
