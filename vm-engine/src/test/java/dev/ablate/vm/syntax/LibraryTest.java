package dev.ablate.vm.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.ablate.vm.syntax.parser.Parser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LibraryTest {
    @Test
    void everyFileOfTheBundledLibraryIsAccepted() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(FrontEnd.library())) {
            files = all.filter(file -> file.toString().endsWith(".py")).toList();
        }
        assertThat(files).hasSizeGreaterThan(400);
        for (Path file : files) {
            byte[] bytes = Files.readAllBytes(file);
            assertThatCode(() -> FrontEnd.analyze(FrontEnd.decode(bytes), Parser.Mode.EXEC))
                    .as("%s", file)
                    .doesNotThrowAnyException();
        }
    }
}
