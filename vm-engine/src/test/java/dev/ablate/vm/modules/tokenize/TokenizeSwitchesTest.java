package dev.ablate.vm.modules.tokenize;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ablate.vm.Interpreter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokenizeSwitchesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            default                                               | true
            default,-TOKENIZE_RUNNING_COLUMN                      | true
            default,-TOKENIZE_LINE_CACHE                          | false
            default,-TOKENIZE_LINE_CACHE,-TOKENIZE_RUNNING_COLUMN | false
            """)
    void everySettingGivesTheTokensOfCpython(String variant, boolean sharesLines) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (Interpreter python =
                Interpreter.builder().variant(variant).out(out).build()) {
            python.exec(resource("tokens.py"), "tokens.py");
            assertThat(python.eval("tokens[0].line is tokens[1].line")).isEqualTo(sharesLines);
        }
        assertThat(out.toString(UTF_8)).isEqualTo(resource("tokens.out"));
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = TokenizeSwitchesTest.class.getResourceAsStream("/tokenize/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
