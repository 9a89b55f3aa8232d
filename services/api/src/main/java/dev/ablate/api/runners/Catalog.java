package dev.ablate.api.runners;

import dev.ablate.api.web.Problem;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** What a runner's build knows. The server has no VM, so it learns switches and suites from this. */
public record Catalog(
        @NotNull List<@NotNull String> presets,
        @NotNull List<@NotNull @Valid CatalogSwitch> switches,
        @NotNull List<@NotNull @Valid CatalogSuite> suites,
        @Nullable List<@NotNull @Valid CatalogFailureKind> failureKinds) {
    static final Catalog EMPTY = new Catalog(List.of(), List.of(), List.of(), List.of());

    public record CatalogSwitch(
            @NotNull String name,
            @Nullable String family,
            @NotNull String description,
            @NotNull List<String> presets) {}

    public record CatalogFailureKind(
            @NotNull String name, @NotNull String description) {}

    public record CatalogSuite(
            @NotNull String name, @NotNull List<CatalogWorkload> workloads) {}

    public record CatalogWorkload(
            String benchmark,
            String version,
            String description,
            String setup,
            String statement,
            List<String> tags,
            List<String> variants) {}

    public void checkSuite(String name) {
        List<String> known = suites.stream().map(CatalogSuite::name).toList();
        if (!known.contains(name)) {
            throw Problem.badRequest(
                    "Unknown suite '" + name + "': the runners have " + String.join(", ", known) + ".");
        }
    }

    /** Checks a preset followed by {@code +SWITCH} and {@code -SWITCH}. */
    public void checkVariant(String variant) {
        String[] parts = variant.split(",", -1);
        if (presets.stream().noneMatch(parts[0].strip()::equalsIgnoreCase)) {
            throw Problem.badRequest("Unknown preset '" + parts[0].strip() + "': a variant starts with one of "
                    + String.join(", ", presets) + ".");
        }
        for (int i = 1; i < parts.length; i++) {
            String change = parts[i].strip();
            if (!change.startsWith("+") && !change.startsWith("-")) {
                throw Problem.badRequest(
                        "In variant '" + variant + "', '" + parts[i] + "' must be +SWITCH or -SWITCH.");
            }
            checkSwitch(change.substring(1));
        }
    }

    /** A family's name is a switch too. */
    public void checkSwitch(String text) {
        String name = text.toUpperCase(Locale.ROOT);
        List<String> known = switches.stream()
                .flatMap(each -> Stream.concat(Stream.of(each.name()), Stream.ofNullable(each.family())))
                .toList();
        if (!known.contains(name)) {
            throw Problem.badRequest("Unknown switch '" + name + "'"
                    + nearest(name, known)
                            .map(found -> ": did you mean " + found + "?")
                            .orElse("."));
        }
    }

    /** A name that contains the text beats one that is merely few edits away. */
    private static Optional<String> nearest(String text, List<String> known) {
        return known.stream()
                .min(Comparator.comparing((String name) -> !name.contains(text))
                        .thenComparing(
                                name -> LevenshteinDistance.getDefaultInstance().apply(text, name)));
    }
}
