package dev.ablate.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A warm site notices every change to what it assumed. */
class MutationTest {
    private static final int WORLDS = 6;
    private static final int STEPS = 25;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void specializedSitesAgreeWithGeneralCode(long seed) throws IOException {
        List<Object> expected = play("none", seed);

        for (String variant : List.of("3.12", "default", Variants.random(seed))) {
            List<Object> actual = play(variant, seed);
            int differs = Arrays.mismatch(expected.toArray(), actual.toArray());
            assertThat(differs)
                    .as(() -> variant + " gave " + actual.get(differs) + ", not " + expected.get(differs))
                    .isNegative();
        }
    }

    private static List<Object> play(String variant, long seed) throws IOException {
        try (Interpreter python = Interpreter.builder().variant(variant).build()) {
            python.exec(Files.readString(Path.of("src/test/resources/sites/mutations.py")), "mutations.py");
            List<Object> log = new ArrayList<>();
            for (int world = 0; world < WORLDS; world++) {
                log.addAll((List<?>) python.call("play", seed * WORLDS + world, STEPS));
            }
            assertThat(python.counters().sites().stream().anyMatch(site -> site.misses() > 0))
                    .as("some guard failed")
                    .isEqualTo(!variant.equals("none"));
            return log;
        }
    }
}
