package dev.ablate.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each program prints what CPython printed, whatever the switches. */
class ProgramsTest {
    private static final Path PROGRAMS = Path.of("src/test/resources/programs");

    static List<Arguments> programsAndVariants() throws IOException {
        List<Arguments> cases = new ArrayList<>();
        try (Stream<Path> files = Files.list(PROGRAMS)) {
            for (Path file : files.sorted().toList()) {
                String name = file.getFileName().toString();
                if (name.endsWith(".py")) {
                    for (String preset : List.of("none", "3.12", "default")) {
                        cases.add(Arguments.of(name, preset));
                    }
                    cases.add(Arguments.of(name, Named.of("random switches", Variants.random(name.hashCode()))));
                }
            }
        }
        return cases;
    }

    @ParameterizedTest(name = "{0} under {1}")
    @MethodSource("programsAndVariants")
    void printsWhatCPythonPrinted(String name, String variant) throws IOException {
        Path program = PROGRAMS.resolve(name);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status;
        try (Interpreter python = Interpreter.builder()
                .variant(variant)
                .arguments(List.of(program.toString()))
                .files(FileAccess.all())
                .out(out)
                .err(err)
                .build()) {
            status = python.runFile(program);
        }

        assertThat(status).as(err.toString(StandardCharsets.UTF_8)).isZero();
        assertThat(out.toString(StandardCharsets.UTF_8))
                .isEqualTo(Files.readString(PROGRAMS.resolve(name.replace(".py", ".out"))));
    }
}
