package dev.ablate.vm;

import dev.ablate.vm.variant.Switch;
import java.util.Random;

/** Variants to test under. */
final class Variants {
    private Variants() {}

    /** Each switch is on or off at random. */
    static String random(long seed) {
        Random random = new Random(seed);
        StringBuilder variant = new StringBuilder("none");
        for (Switch candidate : Switch.values()) {
            variant.append(random.nextBoolean() ? ",+" : ",-").append(candidate);
        }
        return variant.toString();
    }
}
