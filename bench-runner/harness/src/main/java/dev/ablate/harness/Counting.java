package dev.ablate.harness;

import java.util.List;

final class Counting {
    private Counting() {}

    static void count(Workers workers, Tally tally, List<ReadyTarget> targets) {}
}
