package dev.ablate.vm.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Mod;
import dev.ablate.vm.syntax.ast.Stmt;
import dev.ablate.vm.syntax.ast.Text;
import dev.ablate.vm.syntax.parser.Parser;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTest {
    private static final String BOM = "\357\273\277";
    private static final String E_ACUTE = "\303\251";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#\n#\nif x:\n y = '''" + E_ACUTE + "\n'''",
                BOM + "#\r\n#\r\nif x:\r\n\ty = '''" + E_ACUTE + "\r\n'''\r\n",
                "#\r#\rif x:\r\f y = '''" + E_ACUTE + "\r'''\r",
                "#!/bin/python\n# vim: fileencoding=Latin_1\nif x:\n y = '''\351\n'''\n",
                BOM + "# -*- coding: utf-8-unix -*-\n\nif x:\n y = '''" + E_ACUTE + "\n'''\n # end"
            })
    void readsFilesAsEditorsSaveThem(String bytes) {
        Mod tree = Parser.parse(FrontEnd.decode(latin1(bytes)), Parser.Mode.EXEC, 0, WarningListener.IGNORING);
        Stmt.If conditional = (Stmt.If) ((Mod.Module) tree).body().get(0);
        Expr.Constant text = (Expr.Constant) ((Stmt.Assign) conditional.body().get(0)).value();
        assertThat(text.value()).isEqualTo(Text.of("é\n"));
        assertThat(text.span().line()).isEqualTo(4);
    }

    @Test
    void aCodingLineCountsOnlyBeforeAnyCode() {
        assertThat(FrontEnd.decode(latin1("x\n# coding: latin-1 " + E_ACUTE)).line(2))
                .endsWith(" é");
    }

    @Test
    void refusesWhatCannotBeDecoded() {
        assertThatThrownBy(() -> FrontEnd.decode(latin1(BOM + "# coding: latin-1")))
                .hasMessage("encoding problem: iso-8859-1 with BOM");
        assertThatThrownBy(() -> Source.of("x\0")).hasMessage("source code string cannot contain null bytes");
        assertThatThrownBy(() -> Source.decodeScript(latin1("x\n# \351\n"), "a.py", (bytes, encoding) -> bytes))
                .hasMessageStartingWith("Non-UTF-8 code starting with '\\xe9' in file a.py on line 2");
    }

    @Test
    void loneSurrogatesStayApartFromAstralCharacters() {
        assertThat(textOf("'\\ud834\\udd1e'").toCodePoints()).containsExactly(0xD834, 0xDD1E);
        assertThat(textOf("'\\U0001d11e\\ud834'").toCodePoints()).containsExactly(0x1D11E, 0xD834);
    }

    private static Text textOf(String literal) {
        Mod tree = Parser.parse(Source.of(literal), Parser.Mode.EVAL, 0, WarningListener.IGNORING);
        return (Text) ((Expr.Constant) ((Mod.Expression) tree).body()).value();
    }

    private static byte[] latin1(String bytes) {
        return bytes.getBytes(StandardCharsets.ISO_8859_1);
    }
}
