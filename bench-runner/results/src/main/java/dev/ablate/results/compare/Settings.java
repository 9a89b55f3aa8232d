package dev.ablate.results.compare;

import org.jspecify.annotations.Nullable;

/**
 * What a caller may change about a report. Null leaves the choice to the runs' plan, or to the default.
 *
 * @param margin a difference within this fraction is {@code equivalent}
 * @param runNoise the standard deviation between runs of the same code, as a fraction
 */
public record Settings(@Nullable Double margin, @Nullable Double runNoise) {
    public static final Settings DEFAULT = new Settings(null, null);
}
