package dev.ablate.vm.object;

import static dev.ablate.vm.object.PySingleton.NONE;

import dev.ablate.vm.node.Body;
import dev.ablate.vm.node.Constant;
import dev.ablate.vm.node.Execution;
import dev.ablate.vm.node.Statement;
import dev.ablate.vm.runtime.Frame;
import dev.ablate.vm.runtime.Vm;
import dev.ablate.vm.types.function.AsyncGeneratorMethods;
import dev.ablate.vm.types.function.CoroutineMethods;
import dev.ablate.vm.types.function.GeneratorMethods;
import dev.ablate.vm.types.function.ResumptionMethods;
import dev.ablate.vm.types.function.SuspendableMethods;
import org.jspecify.annotations.Nullable;

/** A generator, coroutine or async generator: a frame that can be suspended. Its type tells which. */
public final class PyGenerator extends PyIterator {
    public static final PyType TYPE = PyType.builtin(
                    "generator",
                    PyIterator.class,
                    SuspendableMethods.class,
                    ResumptionMethods.class,
                    GeneratorMethods.class)
            .with(TypeFlag.WEAK_REFERENCEABLE)
            .build();
    public static final PyType COROUTINE = PyType.builtin(
                    "coroutine", SuspendableMethods.class, ResumptionMethods.class, CoroutineMethods.class)
            .with(TypeFlag.WEAK_REFERENCEABLE)
            .build();
    public static final PyType ASYNC = PyType.builtin(
                    "async_generator", SuspendableMethods.class, AsyncGeneratorMethods.class)
            .with(TypeFlag.WEAK_REFERENCEABLE)
            .build();

    public enum State {
        CREATED,
        SUSPENDED,
        RUNNING,
        FINISHED
    }

    public final Frame frame;
    public PyStr name;
    public PyStr qualifiedName;
    public State state = State.CREATED;

    /** Of an async generator: whether the hooks have seen it, a step is under way, or it can give no more. */
    public boolean announced;

    public boolean stepping;
    public boolean closed;

    private final Body body;
    private Object result = NONE;

    public PyGenerator(Frame frame) {
        super(frame.code.has(PyCode.COROUTINE) ? COROUTINE : frame.code.has(PyCode.ASYNC_GENERATOR) ? ASYNC : TYPE);
        this.frame = frame;
        frame.generator = this;
        this.body = frame.code.body();
        this.name = frame.function.name;
        this.qualifiedName = frame.function.qualifiedName;
    }

    @Override
    public @Nullable Object next() {
        return send(NONE);
    }

    @Override
    public Object nextOrStop() {
        return orStop(send(NONE));
    }

    /** What it yields; null if it returns, with {@link #takeResult} giving the value. */
    public @Nullable Object send(Object value) {
        if (state == State.SUSPENDED) {
            Statement suspension = body.statements[frame.suspendedAt];
            frame.locals[suspension.slot] = value;
            return run(suspension.next, null);
        } else if (state == State.CREATED) {
            if (value != NONE) {
                throw Errors.typeError("can't send non-None value to a just-started " + noun());
            }
            return run(body.entry, null);
        }
        refuseReentry();
        return null;
    }

    /** As {@link #send}, but raises the exception where it is suspended, or inside what it delegates to. */
    public @Nullable Object raise(PyException exception) {
        if (state == State.RUNNING || state == State.FINISHED) {
            refuseReentry();
            throw PyError.resume(exception, null);
        }
        Statement suspension = state == State.CREATED ? null : body.statements[frame.suspendedAt];
        PyError error = PyError.resume(exception, null);
        Object delegate = delegate();
        if (suspension != null && delegate != null) {
            try {
                Object yielded = forward(delegate, exception);
                if (yielded != null) {
                    return yielded;
                }
            } catch (PyError raised) {
                if (raised.is(Exceptions.STOP_ITERATION) && !exception.type.isSubtypeOf(Exceptions.GENERATOR_EXIT)) {
                    frame.locals[suspension.slot] = raised.exception.member(Exceptions.STOP_ITERATION, "value");
                    return run(suspension.target, null);
                }
                error = raised;
            }
        }
        if (frame.handled != null) {
            error.exception.chainTo(frame.handled);
        }
        // Before the first statement no handler is in force, and a fresh statement has none.
        return run(suspension != null ? suspension : new Statement(Statement.RETURN, new Constant(NONE), 0), error);
    }

    public void close() {
        if (state == State.CREATED || state == State.FINISHED) {
            finish();
            return;
        }
        try {
            if (raise(Errors.withArguments(Exceptions.GENERATOR_EXIT).exception) == null) {
                result = NONE;
                return;
            }
        } catch (PyError e) {
            e.rethrowUnless(Exceptions.GENERATOR_EXIT);
            return;
        }
        throw Errors.runtimeError(noun() + " ignored GeneratorExit");
    }

    public boolean canResume() {
        return state == State.SUSPENDED || state == State.CREATED;
    }

    public Object takeResult() {
        Object taken = result;
        result = NONE;
        return taken;
    }

    /** Turns the result of {@link #send} or {@link #raise} into what Python's methods give. */
    public Object orStop(@Nullable Object yielded) {
        if (yielded == null) {
            throw Errors.stopIteration(takeResult());
        }
        return yielded;
    }

    /** The iterator of the await or yield from at which it is suspended. */
    public @Nullable Object delegate() {
        int slot = state == State.SUSPENDED ? body.statements[frame.suspendedAt].delegateSlot : Statement.NO_SLOT;
        return slot == Statement.NO_SLOT ? null : frame.locals[slot];
    }

    public @Nullable PyFrame frameObject() {
        return state == State.FINISHED ? null : frame.object();
    }

    private String noun() {
        return type == ASYNC ? "async generator" : type.name();
    }

    private void refuseReentry() {
        if (state == State.RUNNING) {
            throw Errors.valueError(noun() + " already executing");
        } else if (type == COROUTINE) {
            throw Errors.runtimeError("cannot reuse already awaited coroutine");
        }
    }

    private @Nullable Object run(Statement start, @Nullable PyError error) {
        state = State.RUNNING;
        frame.suspendedAt = Frame.FINISHED;
        try {
            Object value = Execution.resume(frame, start, error);
            if (frame.suspendedAt != Frame.FINISHED) {
                state = State.SUSPENDED;
                return value;
            }
            result = value;
            return null;
        } catch (PyError escaped) {
            boolean stops = escaped.is(Exceptions.STOP_ITERATION);
            if (stops || (type == ASYNC && escaped.is(Exceptions.STOP_ASYNC_ITERATION))) {
                throw Errors.runtimeError(noun() + " raised " + (stops ? "StopIteration" : "StopAsyncIteration"))
                        .from(escaped);
            }
            throw escaped;
        } finally {
            frame.back = null;
            if (state == State.RUNNING) {
                finish();
            }
        }
    }

    private void finish() {
        state = State.FINISHED;
        frame.suspendedAt = Frame.FINISHED;
        frame.handled = null;
    }

    /** What the delegate yields; null if the exception is this generator's to raise. */
    private @Nullable Object forward(Object delegate, PyException exception) {
        Vm vm = frame.function.vm;
        Frame caller = vm.frame;
        state = State.RUNNING;
        frame.back = caller;
        vm.frame = frame;
        try {
            // aclose() lets an await inside the async generator finish its own clean-up.
            if (exception.type.isSubtypeOf(Exceptions.GENERATOR_EXIT) && !(type == ASYNC && stepping)) {
                Object close = Attributes.lookup(delegate, "close");
                if (close != null) {
                    Calls.call(close);
                }
                return null;
            }
            Object method = Attributes.lookup(delegate, "throw");
            return method == null ? null : Calls.call(method, exception);
        } finally {
            vm.frame = caller;
            frame.back = null;
            state = State.SUSPENDED;
        }
    }
}
