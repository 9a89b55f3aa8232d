package dev.ablate.vm.object;

/** Interned names that the VM itself uses. For special methods see {@link Special}. */
public final class Names {
    public static final PyStr ANNOTATIONS = PyStr.intern("__annotations__");
    public static final PyStr BASES = PyStr.intern("__bases__");
    public static final PyStr BUFFER = PyStr.intern("__buffer__");
    public static final PyStr BUILTINS = PyStr.intern("__builtins__");
    public static final PyStr CLASS = PyStr.intern("__class__");
    public static final PyStr DICT = PyStr.intern("__dict__");
    public static final PyStr DOC = PyStr.intern("__doc__");
    public static final PyStr MODULE = PyStr.intern("__module__");
    public static final PyStr NAME = PyStr.intern("__name__");
    public static final PyStr QUALNAME = PyStr.intern("__qualname__");
    public static final PyStr TYPE_PARAMS = PyStr.intern("__type_params__");

    private Names() {}
}
