package dev.ablate.vm.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NestingTest {
    private static final int FAR_TOO_DEEP = 100_000;

    @ParameterizedTest
    @ValueSource(strings = {"-", "not ", "lambda: ", "2 ** ", "1 if 1 else ", "lambda a="})
    void endlessPrefixesAreRefused(String prefix) throws Exception {
        assertThat(FrontEnd.verdictOn(prefix.repeat(FAR_TOO_DEEP) + "1")).endsWith("too complex to parse");
    }

    @ParameterizedTest
    @ValueSource(strings = {" + 1", ".a", "()", "[0]"})
    void endlessSuffixesAreRefused(String suffix) throws Exception {
        assertThat(FrontEnd.verdictOn("x" + suffix.repeat(2000))).isEqualTo("accepted");
        assertThat(FrontEnd.verdictOn("x" + suffix.repeat(FAR_TOO_DEEP)))
                .isEqualTo("maximum recursion depth exceeded during compilation");
    }

    @Test
    void bracketsNestTwoHundredDeep() throws Exception {
        assertThat(FrontEnd.verdictOn("[".repeat(200) + "]".repeat(200))).isEqualTo("accepted");
        assertThat(FrontEnd.verdictOn("[".repeat(201) + "]".repeat(201))).isEqualTo("too many nested parentheses");
    }

    @Test
    void blocksNestAsInCpython() throws Exception {
        assertThat(FrontEnd.verdictOn(nested("if x:", 99))).isEqualTo("accepted");
        assertThat(FrontEnd.verdictOn(nested("if x:", 100))).isEqualTo("too many levels of indentation");
        assertThat(FrontEnd.verdictOn(nested("while x:", 20))).isEqualTo("accepted");
        assertThat(FrontEnd.verdictOn(nested("while x:", 21))).isEqualTo("too many statically nested blocks");
    }

    /** A parser that backtracked at each level would never finish these. */
    @ParameterizedTest
    @ValueSource(strings = {"f(a=1, ", "(a = ", "[print x, ", "[a for a() in ", "f'{"})
    void errorsInsideDeepNestingAreFound(String opening) throws Exception {
        assertThat(FrontEnd.verdictOn(opening.repeat(140) + "? ?")).isNotEqualTo("accepted");
    }

    private static String nested(String header, int depth) {
        StringBuilder source = new StringBuilder();
        for (int i = 0; i < depth; i++) {
            source.append(" ".repeat(i)).append(header).append('\n');
        }
        return source + " ".repeat(depth) + "pass\n";
    }
}
