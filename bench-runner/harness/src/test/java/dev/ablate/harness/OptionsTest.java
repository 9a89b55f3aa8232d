package dev.ablate.harness;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ablate.harness.process.Assignment;
import org.junit.jupiter.api.Test;

class OptionsTest {
    @Test
    void aSuiteRaisesOnlyTheDefaultTimeLimit() {
        assertThat(Options.builder().build().timeLimitFor(ofSeconds(90))).hasSeconds(90);
        assertThat(Options.builder().build().timeLimitFor(ofSeconds(9))).hasSeconds(60);
        assertThat(Options.builder().timeLimit(ofSeconds(2)).build().timeLimitFor(ofSeconds(90)))
                .hasSeconds(2);
    }

    @Test
    void aSuiteWithoutALimitGetsTenMinutesUnlessThereIsABudget() {
        assertThat(Options.builder().build().timeLimitFor(Assignment.ANY_TIME)).hasMinutes(10);
        assertThat(Options.builder().budget(ofMinutes(10)).build().timeLimitFor(Assignment.ANY_TIME))
                .hasSeconds(60);
    }
}
