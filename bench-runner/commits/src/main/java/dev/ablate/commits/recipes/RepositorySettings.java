package dev.ablate.commits.recipes;

import static java.util.Objects.requireNonNullElse;

import dev.ablate.harness.suites.Workloads;
import dev.ablate.harness.suites.asv.AsvKind;
import dev.ablate.protocol.git.Recipe;
import dev.ablate.results.format.AsvConf;
import dev.ablate.results.gate.Thresholds;
import dev.ablate.results.input.InputException;
import dev.ablate.results.input.Inputs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.toml.TomlMapper;

/**
 * A repository's {@code ablate.toml}.
 *
 * @param suite a built-in suite, or a path from the repository's root
 * @param skip globs of the workloads that are left out
 * @param hasRecipe whether the file gives one
 */
public record RepositorySettings(
        @Nullable String suite, List<String> skip, Thresholds thresholds, Recipe recipe, boolean hasRecipe) {
    public static final String FILE = "ablate.toml";
    public static final int MAX_BYTES = 1 << 20;

    /** For a repository without the file. */
    public static final RepositorySettings DEFAULT =
            new RepositorySettings(null, List.of(), Thresholds.DEFAULT, Recipe.of(Recipe.Kind.SOURCE), false);

    /** Those of the folder's file, if it has one. */
    public static RepositorySettings in(Path folder) {
        Path file = folder.resolve(FILE);
        return Files.exists(file) ? parse(Inputs.read(file, MAX_BYTES)) : DEFAULT;
    }

    /** What a report says of one entry of {@code skip}, so that nothing goes unmeasured unseen. */
    public static String skipping(String glob) {
        return FILE + " skips " + glob + ".";
    }

    public static RepositorySettings parse(byte[] content) {
        try {
            Inputs.requireWithin(content.length, MAX_BYTES, "the file");
            return of(new TomlMapper().readTree(Inputs.text(content)));
        } catch (JacksonException e) {
            throw InputException.syntax("TOML", e).in(FILE);
        } catch (InputException e) {
            throw e.in(FILE);
        }
    }

    private static RepositorySettings of(JsonNode root) {
        allowOnly(root, "suite", "skip", "threshold", "memory_threshold", "memory_floor", "recipe");
        String suite = string(root, "suite");
        if (suite != null) {
            Recipe.requireInside("suite", suite);
        }
        Thresholds thresholds = new Thresholds(
                fraction(root, "threshold", Thresholds.DEFAULT.time()),
                fraction(root, "memory_threshold", Thresholds.DEFAULT.memory()),
                mebibytes(root, "memory_floor", Thresholds.DEFAULT.memoryFloor()));
        return new RepositorySettings(
                suite,
                requireNonNullElse(strings(root, "skip"), List.of()),
                thresholds,
                root.has("recipe") ? recipeOf(root.get("recipe")) : DEFAULT.recipe(),
                root.has("recipe"));
    }

    /**
     * The file's recipe, or else the one that the suite implies.
     *
     * @param root the work tree
     */
    public Recipe recipeFor(String chosenSuite, Path root) {
        if (hasRecipe || Workloads.BUILT_IN.contains(chosenSuite)) {
            return recipe;
        }
        Path path = root.resolve(chosenSuite).normalize();
        Optional<Path> conf = AsvKind.confOf(path).filter(file -> file.startsWith(root) && Files.exists(file));
        if (conf.isPresent()) {
            AsvConf settings = AsvConf.read(conf.get());
            boolean installable = Stream.of("pyproject.toml", "setup.py")
                    .map(root.resolve(settings.repoSubdir())::resolve)
                    .anyMatch(Files::exists);
            if (installable || settings.buildCommand() != null || settings.installCommand() != null) {
                return AsvRecipe.of(settings, root.relativize(conf.get().resolveSibling("")));
            }
        }
        try {
            return Workloads.load(chosenSuite, root).suite().needsRealPython() ? recipe.on("python3", null) : recipe;
        } catch (InputException e) {
            return recipe; // The commits' own copies decide whether the suite is usable.
        }
    }

    private static Recipe recipeOf(JsonNode table) {
        allowOnly(
                table, "kind", "python", "pythons", "variant", "build", "executable", "install", "modules", "pass_env");
        String label = string(table, "kind");
        Recipe.Kind kind = Stream.of(Recipe.Kind.values())
                .filter(each -> each.label().equals(label))
                .findFirst()
                .orElseThrow(() -> new InputException("[recipe] needs a 'kind': source, library, interpreter or vm"));
        boolean several = table.path("python").isArray() && !table.has("pythons");
        return new Recipe(
                        kind,
                        several ? null : string(table, "python"),
                        strings(table, several ? "python" : "pythons"),
                        string(table, "variant"),
                        string(table, "build"),
                        string(table, "executable"),
                        strings(table, "install"),
                        strings(table, "modules"),
                        strings(table, "pass_env"))
                .checked();
    }

    private static double fraction(JsonNode table, String key, double ifAbsent) {
        JsonNode percent = table.get(key);
        if (percent != null && !(percent.isNumber() && Double.isFinite(percent.asDouble()) && percent.asDouble() > 0)) {
            throw new InputException("'" + key + "' must be a number of percent above 0, such as 5");
        }
        return percent == null ? ifAbsent : percent.asDouble() / 100;
    }

    private static long mebibytes(JsonNode table, String key, long ifAbsent) {
        JsonNode size = table.get(key);
        if (size != null && !(size.isNumber() && size.asDouble() >= 0)) {
            throw new InputException("'" + key + "' must be a number of MiB, such as 4");
        }
        return size == null ? ifAbsent : (long) (size.asDouble() * (1 << 20));
    }

    private static void allowOnly(JsonNode table, String... keys) {
        for (String key : table.propertyNames()) {
            if (!List.of(keys).contains(key)) {
                throw new InputException("unknown key '" + key + "'; the keys here are " + String.join(", ", keys));
            }
        }
    }

    private static @Nullable String string(JsonNode table, String key) {
        JsonNode value = table.get(key);
        if (value != null && !value.isString()) {
            throw new InputException("'" + key + "' must be a string");
        }
        return value == null ? null : value.stringValue();
    }

    private static @Nullable List<String> strings(JsonNode table, String key) {
        JsonNode list = table.get(key);
        if (list != null && !(list.isArray() && list.valueStream().allMatch(JsonNode::isString))) {
            throw new InputException("'" + key + "' must be a list of strings");
        }
        return list == null
                ? null
                : list.valueStream().map(JsonNode::stringValue).toList();
    }
}
