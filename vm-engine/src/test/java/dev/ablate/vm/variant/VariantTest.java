package dev.ablate.vm.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.EnumSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariantTest {
    @Test
    void changesApplyFromLeftToRight() {
        Variant variant = Variant.parse("none, +store_attr, -STORE_ATTR_SLOT,-TOKENIZE_LINE_CACHE");

        assertThat(variant.label()).isEqualTo("none,+STORE_ATTR,-STORE_ATTR_SLOT,-TOKENIZE_LINE_CACHE");
        assertThat(variant.switches())
                .containsExactly(
                        Switch.STORE_ATTR_INSTANCE_VALUE, Switch.STORE_ATTR_WITH_HINT, Switch.TOKENIZE_RUNNING_COLUMN);
    }

    @Test
    void defaultLacksOnlyTheFormsThatGainNothing() {
        assertThat(EnumSet.complementOf(
                        EnumSet.copyOf(Variant.of(Preset.DEFAULT).switches())))
                .containsExactlyInAnyOrder(
                        Switch.BINARY_OP_INPLACE_ADD_UNICODE,
                        Switch.FOR_ITER_GEN,
                        Switch.SEND_GEN,
                        Switch.CALL_NON_PY_GENERAL);
        assertThat(Variant.of(Preset.CPYTHON_3_12).has(Switch.BINARY_OP_INPLACE_ADD_UNICODE))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            default,-LOAD_ATTR_PROPERTI | did you mean LOAD_ATTR_PROPERTY?
            default,-PROPERTY           | did you mean LOAD_ATTR_PROPERTY?
            default,+CALLS              | did you mean CALL?
            default,CALL                | must be +SWITCH or -SWITCH
            3.13                        | unknown preset
            """)
    void explainsWhatIsWrong(String text, String explanation) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Variant.parse(text))
                .withMessageContaining(explanation);
    }
}
