package dev.ablate.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;

class PacingTest {
    private static Warmup warmUp(Warmup.Profile profile, IntToDoubleFunction perLoop, IntToDoubleFunction compiling) {
        Warmup warmup = new Warmup(profile, null);
        for (int i = 0; !warmup.isOver(); i++) {
            long loops = warmup.nextLoops();
            double seconds = (double) loops * perLoop.applyAsDouble(i) + compiling.applyAsDouble(i);
            warmup.add(new Slice(loops, seconds, seconds, compiling.applyAsDouble(i), null));
        }
        return warmup;
    }

    @Test
    void calibratesToASlice() {
        Warmup warmup = warmUp(Warmup.Profile.INTERPRETER, i -> 1e-8, i -> 0);
        assertThat(warmup.nextLoops()).isEqualTo(500_000);
        assertThat(warmup.hasSettled()).isTrue();
    }

    @Test
    void goesOnWhileValuesFall() {
        Warmup warmup = warmUp(Warmup.Profile.JVM, i -> 1e-6 * Math.pow(0.97, Math.min(i, 100)), i -> 0);
        assertThat(warmup.slices()).hasSizeBetween(100, 150);
        assertThat(warmup.hasSettled()).isTrue();
    }

    @Test
    void goesOnWhileTheJvmCompiles() {
        assertThat(warmUp(Warmup.Profile.JVM, i -> 1e-6, i -> i < 200 && i % 4 == 0 ? 0.01 : 0)
                        .slices())
                .hasSizeGreaterThan(196);
    }

    @Test
    void givesUpOnValuesThatNeverSettle() {
        assertThat(warmUp(Warmup.Profile.INTERPRETER, i -> 1e-6 * Math.pow(1.2, i), i -> 0)
                        .hasSettled())
                .isFalse();
    }

    @Test
    void longCallWarmsAnInterpreterAtOnce() {
        assertThat(warmUp(Warmup.Profile.INTERPRETER, i -> 2, i -> 0).slices()).hasSize(1);
    }

    @Test
    void targetsShareALoopCountUnlessFarApart() {
        assertThat(Round.chooseLoops(new double[] {100, 400})).containsExactly(200, 200);
        assertThat(Round.chooseLoops(new double[] {0.01, 4})).containsExactly(1, 1);
        assertThat(Round.chooseLoops(new double[] {0.5, 500_000})).containsExactly(3, 100_000);
    }

    @Test
    void unusedBudgetPassesOn() {
        Options options = Options.builder().budget(Duration.ofSeconds(30)).build();
        Budget budget = new Budget(options, Duration.ZERO, List.of(1, 1, 1), 5);
        budget.spendOnRound(2);
        budget.nextWorkload();
        for (int round = 1; round <= 6; round++) {
            budget.spendOnRound(2);
        }
        assertThat(budget.allowsRound(6)).as("a seventh fits in half of 28 s").isTrue();
        budget.spendOnRound(2);
        assertThat(budget.allowsRound(7)).isFalse();
    }

    @Test
    void sharedCpuIsOneThatIsAllowed() {
        assertThat(Host.sharedCpu("0-7")).isEqualTo("1");
        assertThat(Host.sharedCpu("3")).isEqualTo("3");
        assertThat(Host.sharedCpu("2,6-9")).isEqualTo("6");
    }

    @Test
    void waitingForOthersIsLeftOutOfAWallClock() {
        Waiting waiting = new Waiting();
        assertThat(waiting.leftOutOf(15, 16, 12)).isEqualTo(15);
        waiting.blameOthers();
        assertThat(waiting.leftOutOf(15, 16, 12)).isEqualTo(4);
        assertThat(waiting.leftOutOf(10, 16, 12)).isEqualTo(4);
        assertThat(waiting.leftOutOf(3, 16, 12)).isEqualTo(3);
        assertThat(waiting.leftOutOf(20, 16, 12)).isEqualTo(20);
        assertThat(waiting.leftOutOf(15, 16, 12))
                .as("once it has shown itself to be no wall clock")
                .isEqualTo(15);
    }
}
