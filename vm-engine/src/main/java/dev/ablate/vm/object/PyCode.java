package dev.ablate.vm.object;

/** A code object. */
public final class PyCode extends PyObject {
    public static final PyType TYPE = PyType.builtin("code").build();

    public final PyStr name = PyStr.EMPTY;
    public final PyStr filename = PyStr.EMPTY;

    private PyCode() {
        super(TYPE);
    }

    public int lineAt(int position) {
        return 0;
    }
}
