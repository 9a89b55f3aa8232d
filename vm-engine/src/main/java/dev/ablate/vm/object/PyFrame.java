package dev.ablate.vm.object;

import dev.ablate.vm.runtime.Frame;

/** A frame as Python sees it. */
public final class PyFrame extends PyObject {
    public static final PyType TYPE = PyType.builtin("frame").build();

    public final Frame frame;

    public PyFrame(Frame frame) {
        super(TYPE);
        this.frame = frame;
    }
}
