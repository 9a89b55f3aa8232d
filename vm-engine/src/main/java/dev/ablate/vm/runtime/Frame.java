package dev.ablate.vm.runtime;

import dev.ablate.vm.object.PyCode;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyException;
import dev.ablate.vm.object.PyFrame;
import dev.ablate.vm.object.PyFunction;
import dev.ablate.vm.object.PyGenerator;
import org.jspecify.annotations.Nullable;

/** One activation of a code object. */
public final class Frame {
    public static final int FINISHED = -1;

    public final PyFunction function;

    /** What the function had at the call. */
    public final PyCode code;

    /** Parameters, other variables, cells and temporaries; null where unbound. */
    public final Object[] locals;

    /** Where module and class code keeps its names. */
    public @Nullable Object namespace;

    public @Nullable Frame back;

    /** The exception that an except or finally block of this very frame is handling. */
    public @Nullable PyException handled;

    /** Set by a method load, for the call that takes it at once; otherwise null. */
    public @Nullable Object receiver;

    /** An index into the code's positions. A node sets it before anything that may raise or call. */
    public int position;

    /** For a generator, the statement at which it is suspended, or {@link #FINISHED}. */
    public int suspendedAt;

    /** The generator that owns this frame. */
    public @Nullable PyGenerator generator;

    private @Nullable PyFrame object;

    public Frame(PyFunction function, Object[] locals) {
        this.function = function;
        this.code = function.code;
        this.locals = locals;
    }

    public @Nullable Object takeReceiver() {
        Object taken = receiver;
        receiver = null;
        return taken;
    }

    public PyFrame object() {
        if (object == null) {
            object = new PyFrame(this);
        }
        return object;
    }

    public PyCode code() {
        return code;
    }

    public PyDict globals() {
        return function.globals;
    }

    public int line() {
        return code().lineAt(position);
    }
}
