package dev.ablate.vm.modules;

import static dev.ablate.vm.object.protocol.Ops.typeOf;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Constant;
import dev.ablate.bindings.Convention;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Setup;
import dev.ablate.vm.exec.Finalizers;
import dev.ablate.vm.exec.Vm;
import dev.ablate.vm.exec.Warnings;
import dev.ablate.vm.modules.posix.Descriptors;
import dev.ablate.vm.modules.weakref.Referents;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyBytes;
import dev.ablate.vm.object.PyComplex;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyError;
import dev.ablate.vm.object.PyList;
import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.object.PySingleton;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.object.protocol.Calls;
import org.jspecify.annotations.Nullable;

/** {@code gc}. The JVM collects as it sees fit: the settings are remembered, and change nothing. */
@Builtins(module = true)
final class GcModule {
    @Constant
    static final int DEBUG_STATS = 1;

    @Constant
    static final int DEBUG_COLLECTABLE = 2;

    @Constant
    static final int DEBUG_UNCOLLECTABLE = 4;

    @Constant
    static final int DEBUG_SAVEALL = 32;

    @Constant
    static final int DEBUG_LEAK = 38;

    private static final int GENERATIONS = 3;

    private static final class State {
        final PyList callbacks = new PyList();
        final Object[] thresholds = {700L, 10L, 10L};
        final long[] collections = new long[GENERATIONS];
        boolean enabled = true;
        boolean collecting;
        int debug;
    }

    private GcModule() {}

    @Setup
    static void setup(PyDict namespace) {
        namespace.put("garbage", new PyList());
        namespace.put("callbacks", state().callbacks);
    }

    /** Returns None: the JVM does not tell how many objects it found unreachable, and any number would be a guess. */
    @Def("collect(generation=2)")
    static void collect(int generation) {
        if (generation < 0 || generation >= GENERATIONS) {
            throw Errors.valueError("invalid generation");
        }
        State state = state();
        if (!state.collecting) {
            state.collecting = true;
            try {
                announce("start", generation);
                System.gc();
                Finalizers.of(Vm.current()).runForUnreachable();
                Vm.current().poll();
                Referents.of(Vm.current()).sweep();
                Descriptors.of(Vm.current()).closeAbandoned();
                state.collections[generation]++;
                announce("stop", generation);
            } finally {
                state.collecting = false;
            }
        }
    }

    @Def("enable()")
    static void enable() {
        state().enabled = true;
    }

    @Def("disable()")
    static void disable() {
        state().enabled = false;
    }

    @Def("isenabled()")
    static boolean isEnabled() {
        return state().enabled;
    }

    @Def("get_debug()")
    static int debug() {
        return state().debug;
    }

    @Def("set_debug(flags, /)")
    static void setDebug(int flags) {
        state().debug = flags;
    }

    @Def("get_threshold()")
    static PyTuple thresholds() {
        return PyTuple.copyOf(state().thresholds);
    }

    @Def(value = "set_threshold(threshold0, threshold1=?, threshold2=?, /)", convention = Convention.VARARGS)
    static void setThresholds(long young, @Nullable Long middle, @Nullable Long old) {
        Object[] thresholds = state().thresholds;
        thresholds[0] = young;
        thresholds[1] = middle == null ? thresholds[1] : middle;
        thresholds[2] = old == null ? thresholds[2] : old;
    }

    @Def("get_count()")
    static PyTuple counts() {
        return PyTuple.of(0L, 0L, 0L);
    }

    @Def("get_stats()")
    static PyList stats() {
        PyList all = new PyList();
        for (long collections : state().collections) {
            all.append(summary("collections", collections));
        }
        return all;
    }

    @Def("freeze()")
    static void freeze() {}

    @Def("unfreeze()")
    static void unfreeze() {}

    @Def("get_freeze_count()")
    static int freezeCount() {
        return 0;
    }

    /** Whether the object can refer to others. */
    @Def("is_tracked(obj, /)")
    static boolean isTracked(Object value) {
        PyType type = typeOf(value);
        boolean atomic = !(value instanceof PyObject)
                || value instanceof PyStr
                || value instanceof PyBytes
                || value instanceof PySingleton
                || value instanceof PyComplex
                || value == PyTuple.EMPTY
                || type == PyType.OBJECT
                || (value instanceof PyType other && !other.isHeap());
        return type.isHeap() || !atomic;
    }

    @Def("is_finalized(obj, /)")
    static boolean isFinalized(Object value) {
        return false;
    }

    @Def("get_objects(generation=None)")
    static void objects(Object generation) {
        throw Errors.unsupported("walking the heap");
    }

    @Def("get_referrers(*objs)")
    static void referrers(Object[] objects) {
        throw Errors.unsupported("walking the heap");
    }

    @Def("get_referents(*objs)")
    static void referents(Object[] objects) {
        throw Errors.unsupported("walking the heap");
    }

    private static void announce(String phase, long generation) {
        for (Object callback : state().callbacks.toArray()) {
            try {
                Calls.call(callback, PyStr.of(phase), summary("generation", generation));
            } catch (PyError e) {
                Warnings.unraisable(e, callback);
            }
        }
    }

    private static PyDict summary(String key, long value) {
        PyDict summary = new PyDict();
        summary.put(key, value);
        summary.put("collected", 0L);
        summary.put("uncollectable", 0L);
        return summary;
    }

    private static State state() {
        return Vm.current().state(State.class, State::new);
    }
}
