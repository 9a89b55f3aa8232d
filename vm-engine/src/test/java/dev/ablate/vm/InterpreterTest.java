package dev.ablate.vm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InterpreterTest {
    @Test
    void preparedCallKeepsItsFunctionAndTranslatesBothWays() {
        try (Interpreter python = Interpreter.builder().build()) {
            python.exec("step = iter([None, 1.5]).__next__", "<test>");
            var step = python.prepareCall("step");
            python.exec("del step", "<test>");
            assertThat(step.get()).isNull();
            assertThat(step.get()).isEqualTo(1.5);
            assertThatThrownBy(step::get).isInstanceOf(PythonException.class).hasMessage("StopIteration");
        }
    }

    @Test
    void valuesCrossBothWays() {
        try (Interpreter python = Interpreter.builder().build()) {
            python.define("limits", Map.of("low", 1, "names", List.of("é", "😀")));
            python.exec(
                    "def describe(scale): return limits['low'] * scale, len(limits['names'][1]), 2**70, None",
                    "<test>");

            assertThat(python.call("describe", 1.5)).isEqualTo(Arrays.asList(1.5, 1L, BigInteger.TWO.pow(70), null));
        }
    }

    @Test
    void usesTheStreamsThatItIsGiven() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        InputStream in = new ByteArrayInputStream("wörld\n".getBytes(StandardCharsets.UTF_8));
        try (Interpreter python = Interpreter.builder().in(in).out(out).build()) {
            python.exec("print('hello', input())", "<test>");

            assertThat(out.toString(StandardCharsets.UTF_8)).isEqualTo("hello wörld\n");
        }
    }

    @Test
    void anExceptionCarriesItsTraceback() {
        try (Interpreter python = Interpreter.builder().build()) {
            assertThatThrownBy(() -> python.exec("def f():\n    return 1 / 0\nf()", "job.py"))
                    .hasMessage("ZeroDivisionError: division by zero")
                    .isInstanceOfSatisfying(
                            PythonException.class,
                            error -> assertThat(error.traceback())
                                    .contains("File \"job.py\", line 3, in <module>", "File \"job.py\", line 2, in f"));
            assertThat(python.eval("1 + 1")).isEqualTo(2L);
        }
    }

    @Test
    void interpretersShareNothing() {
        try (Interpreter first = Interpreter.builder().build();
                Interpreter second = Interpreter.builder().build()) {
            first.exec("import builtins, math\nbuiltins.len = None\nmath.pi = 3\nclass Mine(int): pass", "<test>");

            assertThat(second.eval("len('ab'), __import__('math').pi, 'Mine' in repr(int.__subclasses__())"))
                    .isEqualTo(List.of(2L, Math.PI, false));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while True: pass",
                "f = lambda n: n and f(n - 1) + f(n - 1); f(200)",
                "[0 for _ in iter(int, 1) if False]",
                "sum(range(10**18))",
                "__import__('time').sleep(1000)"
            })
    void canBeInterrupted(String endless) {
        try (Interpreter python = Interpreter.builder().build()) {
            Thread interrupter = new Thread(() -> {
                try {
                    Thread.sleep(100);
                    python.interrupt();
                } catch (InterruptedException e) {
                    throw new AssertionError(e);
                }
            });
            Supplier<Object> start = () -> {
                interrupter.start();
                return null;
            };
            python.define("start", start);

            assertThatThrownBy(() -> python.exec("start()\n" + endless, "<test>"))
                    .hasMessage("KeyboardInterrupt");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "def f(): f()\nf()",
                "__import__('sys').setrecursionlimit(10**9)\ndef f(): f()\nf()",
                "class A:\n    def __getattr__(self, name): return self.other\nA().x",
                "class A: pass\nA.__call__ = A()\nA()()",
                "nested = []\nfor _ in range(100000): nested = [nested]\nrepr(nested)",
                "def g(): yield from g()\nlist(g())"
            })
    void deepRecursionIsARecursionError(String source) {
        try (Interpreter python = Interpreter.builder().build()) {
            assertThatThrownBy(() -> python.exec(source, "<test>")).hasMessageStartingWith("RecursionError");
        }
    }
}
