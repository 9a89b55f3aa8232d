package dev.ablate.vm.object;

/** A function written in Python. */
public final class PyFunction extends PyObject {
    public static final PyType TYPE = PyType.builtin("function").build();

    public final PyDict globals;
    public PyCode code;

    public PyFunction(PyCode code, PyDict globals) {
        super(TYPE);
        this.code = code;
        this.globals = globals;
    }
}
