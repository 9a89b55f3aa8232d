package dev.ablate.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;

class BuiltinsFuzzTest {
    /** The planted fault shows that the fuzzer can see one. */
    @Test
    void badArgumentsGivePythonErrorsAndNoJavaOnes() throws IOException {
        Supplier<Object> faulty = () -> {
            throw new IndexOutOfBoundsException("planted");
        };
        try (Interpreter python = Interpreter.builder().build()) {
            python.exec(Files.readString(Path.of("src/test/resources/builtins_fuzz.py")), "builtins_fuzz.py");

            assertThat(python.call("fuzz", 1, 40, faulty))
                    .asInstanceOf(InstanceOfAssertFactories.list(String.class))
                    .singleElement()
                    .asString()
                    .contains("planted");
        }
    }
}
