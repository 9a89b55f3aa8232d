package dev.ablate.vm.site;

import dev.ablate.vm.object.PyFunction;
import dev.ablate.vm.object.PyMethod;
import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.runtime.Frame;
import dev.ablate.vm.variant.Switch;

/** The forms of CALL that take what the others refuse. They know little of the callee, and no longer count down. */
final class GeneralCalls {
    private GeneralCalls() {}

    static final class OfFunction extends Call {
        private final long version;

        OfFunction(Call previous, PyFunction function) {
            super(previous, Switch.CALL_PY_GENERAL);
            this.version = function.version;
        }

        @Override
        boolean accepts(Object target, int count) {
            return target instanceof PyFunction function && function.version == version;
        }

        @Override
        public Object evaluate(Frame frame) {
            Object target = Shortcuts.callee(callee, frame);
            Object self = frame.takeReceiver();
            if (!accepts(target, count(self))) {
                return miss(frame, target, self);
            }
            hit();
            Object[] values = gather(frame, self, 0, count(self));
            frame.position = position;
            return ((PyFunction) target).call(values, keywords);
        }
    }

    static final class OfBoundMethod extends Call {
        private final long version;

        OfBoundMethod(Call previous, PyFunction function) {
            super(previous, Switch.CALL_BOUND_METHOD_GENERAL);
            this.version = function.version;
        }

        @Override
        boolean accepts(Object target, int count) {
            return target instanceof PyMethod method
                    && method.function instanceof PyFunction function
                    && function.version == version;
        }

        @Override
        public Object evaluate(Frame frame) {
            Object target = Shortcuts.callee(callee, frame);
            if (!accepts(target, arguments.length)) {
                return miss(frame, target, frame.takeReceiver());
            }
            hit();
            PyMethod method = (PyMethod) target;
            Object[] values = gather(frame, method.self, 0, arguments.length + 1);
            frame.position = position;
            return ((PyFunction) method.function).call(values, keywords);
        }
    }

    static final class OfOther extends Call {
        OfOther(Call previous) {
            super(previous, Switch.CALL_NON_PY_GENERAL);
        }

        @Override
        boolean accepts(Object target, int count) {
            return target instanceof PyObject
                    && !(target instanceof PyFunction)
                    && !(target instanceof PyMethod method && method.function instanceof PyFunction);
        }

        @Override
        public Object evaluate(Frame frame) {
            Object target = Shortcuts.callee(callee, frame);
            Object self = frame.takeReceiver();
            if (!accepts(target, count(self))) {
                return miss(frame, target, self);
            }
            hit();
            return dispatch(frame, (PyObject) target, self);
        }
    }
}
