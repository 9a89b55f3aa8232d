package dev.ablate.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What sites decide, and what they count. */
class SitesTest {
    private static final Path CASES = Path.of("src/test/resources/sites");

    private static final String SETUP = """
            import enum
            class Colours(enum.Enum):
                RED = 1
            class Descriptor:
                def __get__(self, instance, owner): return 1
            class Holder:
                constant = 1
                shadowed = 1
                described = Descriptor()
                def __init__(self): self.shadowed = 2
                def method(self, *rest): pass
            class Slotted:
                __slots__ = ()
                constant = 1
            holder, slotted, text, names = Holder(), Slotted(), 'abc', {'a'}
            bound = holder.method
            """;

    @ParameterizedTest
    @ValueSource(strings = {"sites.json"})
    void decideAsCPythonDoes(String file) throws IOException {
        try (Interpreter python = Interpreter.builder().variant("3.12").build()) {
            List<?> cases = warm(python, file);
            List<Counters.Site> sites = python.counters().sites();

            assertThat(cases).isNotEmpty();
            SoftAssertions.assertSoftly(softly -> {
                for (Object item : cases) {
                    List<?> expected = (List<?>) item;
                    softly.assertThat(decisions(sites, (String) expected.get(0), (String) expected.get(1))
                                    .skip((Long) expected.get(2))
                                    .findFirst())
                            .as((String) expected.get(0))
                            .contains((String) expected.get(3));
                }
            });
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3.12    | Colours.RED       | LOAD_ATTR | ATTR_METACLASS_ATTRIBUTE
            3.12,+LOAD_ATTR_CLASS_MUTABLE_DESCRIPTOR | Colours.RED | LOAD_ATTR | ATTR_METACLASS_ATTRIBUTE
            default | Colours.RED       | LOAD_ATTR | LOAD_ATTR_CLASS_WITH_METACLASS_CHECK
            3.12    | Holder.described  | LOAD_ATTR | ATTR_MUTABLE_CLASS
            default | Holder.described  | LOAD_ATTR | LOAD_ATTR_CLASS_MUTABLE_DESCRIPTOR
            default | holder.constant   | LOAD_ATTR | LOAD_ATTR_NONDESCRIPTOR_WITH_VALUES
            default | slotted.constant  | LOAD_ATTR | LOAD_ATTR_NONDESCRIPTOR_NO_DICT
            3.12    | holder.shadowed   | LOAD_ATTR | ATTR_CLASS_ATTR_SIMPLE
            3.12,+SHADOWING_INSTANCE_ATTR | holder.shadowed | LOAD_ATTR | LOAD_ATTR_INSTANCE_VALUE
            3.12,+SHADOWING_INSTANCE_ATTR | holder.constant | LOAD_ATTR | ATTR_NOT_IN_KEYS
            3.12    | holder.shadowed = 3 | STORE_ATTR | ATTR_CLASS_ATTR_SIMPLE
            default | holder.shadowed = 3 | STORE_ATTR | STORE_ATTR_INSTANCE_VALUE
            default | Holder()          | CALL | CALL_ALLOC_AND_ENTER_INIT
            default | holder.method()   | CALL | CALL_PY_GENERAL
            default | bound()           | CALL | CALL_BOUND_METHOD_GENERAL
            default,+CALL_NON_PY_GENERAL | max(1, 2) | CALL | CALL_NON_PY_GENERAL
            3.12,-CALL_NO_KW_LEN | len(text) | CALL | CALL_NO_KW_BUILTIN_O
            none    | len(text)         | CALL | SWITCHED_OFF CALL_NO_KW_BUILTIN_O
            3.12,-BINARY_OP_ADD_INT | len(text) + 2 | BINARY_OP | SWITCHED_OFF BINARY_OP_ADD_INT
            3.12    | len(text) % 2     | BINARY_OP | BINARY_OP_REMAINDER
            default | len(text) % 2     | BINARY_OP | BINARY_OP_EXTEND
            default | text[0]           | BINARY_SUBSCR | BINARY_SUBSCR_STR_INT
            default | not holder        | TO_BOOL | TO_BOOL_ALWAYS_TRUE
            default | not names         | TO_BOOL | TO_BOOL_SET
            default | text in names     | CONTAINS_OP | CONTAINS_OP_SET
            """)
    void switchesChangeTheDecision(String variant, String statement, String family, String decision) {
        assertThat(decisions(run(variant, statement, 10).sites(), "case", family))
                .containsExactly(decision);
    }

    @Test
    void aHopelessSiteBacksOff() {
        List<Integer> attempts = new ArrayList<>();
        try (Interpreter python = Interpreter.builder().variant("3.12").build()) {
            python.exec("def site(a): a % a", "case");
            for (int execution = 1; execution <= 130; execution++) {
                python.resetCounters();
                python.call("site", 1);
                if (python.counters().totals().containsKey("opcode[BINARY_OP].specialization.failure")) {
                    attempts.add(execution);
                }
            }
        }
        assertThat(attempts).containsExactly(2, 5, 12, 27, 58, 121);
    }

    @Test
    void theFiftyThirdMissAttemptsAfresh() {
        try (Interpreter python = Interpreter.builder().variant("3.12").build()) {
            python.exec("def site(a): a + a\nsite(1); site(1)", "case");
            python.resetCounters();
            for (int i = 0; i < 60; i++) {
                python.call("site", 1.5);
            }
            assertThat(python.counters().totals())
                    .containsOnly(
                            Map.entry("opcode[BINARY_OP].specialization.miss", 53L),
                            Map.entry("opcode[BINARY_OP].specialization.deopt", 1L),
                            Map.entry("opcode[BINARY_OP].specialization.success", 1L),
                            Map.entry("opcode[BINARY_OP].specialization.hit", 8L),
                            Map.entry("opcode[BINARY_OP_ADD_INT].execution_count", 53L),
                            Map.entry("opcode[BINARY_OP_ADD_INT].specialization.miss", 53L),
                            Map.entry("opcode[BINARY_OP_ADD_FLOAT].execution_count", 8L));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "3.12", "default"})
    void eachFamilysKindsSumToItsFailures(String variant) throws IOException {
        try (Interpreter python = Interpreter.builder().variant(variant).build()) {
            warm(python, "sites.json");
            Map<String, Long> failures = new TreeMap<>();
            Map<String, Long> kinds = new TreeMap<>();
            for (String line : python.counters().toPystats().lines().toList()) {
                if (line.contains(".specialization.failure")) {
                    String family = line.substring(line.indexOf('[') + 1, line.indexOf(']'));
                    long count = Long.parseLong(line.substring(line.indexOf(':') + 2));
                    (line.contains("failure_kinds") ? kinds : failures).merge(family, count, Long::sum);
                }
            }
            assertThat(failures).containsKeys("LOAD_ATTR", "STORE_ATTR").isEqualTo(kinds);
        }
    }

    @Test
    void countsRepeatExactly() {
        String statement = "sorted({Holder() for _ in range(20)}, key=id)[0].shadowed";
        assertThat(run("default", statement, 30)).isEqualTo(run("default", statement, 30));
    }

    private static Counters run(String variant, String statement, int times) {
        try (Interpreter python = Interpreter.builder().variant(variant).build()) {
            python.exec(SETUP, "setup");
            python.exec("def site(): " + statement, "case");
            python.resetCounters();
            for (int i = 0; i < times; i++) {
                python.call("site");
            }
            return python.counters();
        }
    }

    private static List<?> warm(Interpreter python, String file) throws IOException {
        python.exec(Files.readString(CASES.resolve("warm.py")), "warm.py");
        return (List<?>) python.call("warm", Files.readString(CASES.resolve(file)));
    }

    private static Stream<String> decisions(List<Counters.Site> sites, String file, String family) {
        return sites.stream()
                .filter(site -> site.file().equals(file)
                        && site.function().equals("site")
                        && site.family().equals(family))
                .map(site -> site.form() != null
                        ? site.form()
                        : site.failure() + (site.switchedOff() == null ? "" : " " + site.switchedOff()));
    }
}
