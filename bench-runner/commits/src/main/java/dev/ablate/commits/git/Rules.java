package dev.ablate.commits.git;

import dev.ablate.commits.recipes.RepositorySettings;
import dev.ablate.results.gate.Thresholds;
import dev.ablate.results.input.InputException;
import dev.ablate.results.report.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a branch is held to. The base says so wherever it has an {@code ablate.toml}, so that a branch cannot loosen its
 * own check.
 *
 * @param skip globs of the workloads that are left out
 * @param warnings what the branch changes in that file
 */
public record Rules(@Nullable String suite, List<String> skip, Thresholds thresholds, List<String> warnings) {
    public static Rules of(Repository repository, String base, RepositorySettings head)
            throws IOException, InterruptedException {
        try {
            return repository
                    .settings(base)
                    .map(settings -> between(settings, head))
                    .orElse(new Rules(head.suite(), head.skip(), head.thresholds(), List.of()));
        } catch (InputException e) {
            return new Rules(
                    head.suite(),
                    head.skip(),
                    head.thresholds(),
                    List.of("The head's settings were used, as the base's cannot be read: " + e.getMessage()));
        }
    }

    private static Rules between(RepositorySettings base, RepositorySettings head) {
        List<String> warnings = new ArrayList<>();
        Thresholds before = base.thresholds();
        Thresholds after = head.thresholds();
        compare("threshold", Phrases.percent(before.time()), Phrases.percent(after.time()), warnings);
        compare("memory threshold", Phrases.percent(before.memory()), Phrases.percent(after.memory()), warnings);
        compare(
                "memory floor",
                Phrases.quantity((double) before.memoryFloor(), "byte"),
                Phrases.quantity((double) after.memoryFloor(), "byte"),
                warnings);
        if (base.suite() != null) {
            compare("suite", plain(base.suite()), plain(Objects.requireNonNullElse(head.suite(), "none")), warnings);
        }
        compare("skipped workloads", listed(base.skip()), listed(head.skip()), warnings);
        if (!base.recipe().equals(head.recipe())) {
            warnings.add("This branch changes the recipe in " + RepositorySettings.FILE
                    + ". Both sides were built by the new one.");
        }
        return new Rules(base.suite() != null ? base.suite() : head.suite(), base.skip(), before, warnings);
    }

    private static String listed(List<String> globs) {
        return globs.isEmpty() ? "none" : String.join(", ", globs);
    }

    private static String plain(String suite) {
        return Path.of(suite).normalize().toString();
    }

    private static void compare(String what, String before, String after, List<String> warnings) {
        if (!before.equals(after)) {
            warnings.add("This branch changes the " + what + " in " + RepositorySettings.FILE + " from " + before
                    + " to " + after + ". That takes effect once it is merged.");
        }
    }
}
