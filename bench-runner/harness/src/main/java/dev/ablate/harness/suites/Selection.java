package dev.ablate.harness.suites;

import dev.ablate.results.input.InputException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which workloads of a suite are wanted.
 *
 * @param globs a workload is wanted if its name or title matches one; all are if there are none. Only {@code *} and
 *     {@code ?} are special, since titles hold brackets.
 * @param skip a workload that matches one is not wanted, whatever else selects it
 * @param tags a workload is wanted if it has one; all are if there are none
 * @param arguments for the suite's own program
 * @param options that only some kinds of suite have, as the command line spells them, such as {@code -k}
 */
public record Selection(
        List<String> globs, List<String> skip, List<String> tags, List<String> arguments, Map<String, String> options) {
    public static final Selection ALL = new Selection(List.of(), List.of(), List.of(), List.of(), Map.of());

    private static final int MOST_NAMES = 20;

    public Selection {
        globs = List.copyOf(globs);
        skip = List.copyOf(skip);
        tags = List.copyOf(tags);
        arguments = List.copyOf(arguments);
        options = Map.copyOf(options);
    }

    Selection withGlobs(List<String> globs) {
        return new Selection(globs, skip, tags, arguments, options);
    }

    Selection withSkip(List<String> skip) {
        return new Selection(globs, skip, tags, arguments, options);
    }

    Selection withTags(List<String> tags) {
        return new Selection(globs, skip, tags, arguments, options);
    }

    Selection withArguments(List<String> arguments) {
        return new Selection(globs, skip, tags, arguments, options);
    }

    Selection withOptions(Map<String, String> options) {
        return new Selection(globs, skip, tags, arguments, options);
    }

    /** Of the globs that a repository's settings skip, those that count: who asks for workloads by name gets them. */
    public static List<String> stillSkipped(List<String> skippedBySettings, List<String> asked) {
        return asked.isEmpty() ? skippedBySettings : List.of();
    }

    public boolean wants(Task task) {
        return hasTagOf(task)
                && (globs.isEmpty() || globs.stream().anyMatch(glob -> matches(glob, task)))
                && skip.stream().noneMatch(glob -> matches(glob, task));
    }

    public boolean hasTagOf(Task task) {
        return tags.isEmpty() || task.tags().stream().anyMatch(tags::contains);
    }

    public void requireNoArguments(String suite) {
        if (!arguments.isEmpty()) {
            throw new InputException("only pytest and a pyperf script take arguments, not the suite " + suite + ": "
                    + String.join(" ", arguments));
        }
    }

    /** A glob or tag that matches nothing is a slip, and what it was meant for would silently go unmeasured. */
    void requireEachToMatch(String suite, List<Task> tasks) {
        List<String> titles = tasks.stream().map(task -> task.id().title()).toList();
        for (String glob : globs) {
            if (tasks.stream().noneMatch(task -> matches(glob, task))) {
                throw new InputException("no workload of " + suite + " matches '" + glob + "'; it has " + some(titles));
            }
        }
        List<String> known =
                tasks.stream().flatMap(task -> task.tags().stream()).distinct().toList();
        for (String tag : tags) {
            if (!known.contains(tag)) {
                throw new InputException(
                        "no workload of " + suite + " has the tag '" + tag + "'; its tags are " + some(known));
            }
        }
        if (tasks.stream().noneMatch(this::wants)) {
            throw new InputException("no workload of " + suite + " is selected; it has " + some(titles));
        }
    }

    private static String some(List<String> names) {
        return names.isEmpty()
                ? "none"
                : String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMES)))
                        + (names.size() > MOST_NAMES ? " and more" : "");
    }

    public static boolean matches(String glob, String name) {
        return patternOf(glob).matcher(name).matches();
    }

    private static boolean matches(String glob, Task task) {
        return Stream.concat(Stream.of(task.id().name(), task.id().title()), task.aliases().stream())
                .anyMatch(patternOf(glob).asMatchPredicate());
    }

    private static Pattern patternOf(String glob) {
        return Pattern.compile(Arrays.stream(glob.split("\\*+", -1))
                .map(run ->
                        Arrays.stream(run.split("\\?", -1)).map(Pattern::quote).collect(Collectors.joining(".")))
                .collect(Collectors.joining(".*", "(?s)", "")));
    }
}
