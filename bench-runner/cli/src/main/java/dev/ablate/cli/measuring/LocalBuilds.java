package dev.ablate.cli.measuring;

import static java.util.Objects.requireNonNull;

import dev.ablate.cli.Console;
import dev.ablate.commits.builds.Builds;
import dev.ablate.commits.git.Repository;
import dev.ablate.protocol.git.Recipe;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What the commands that build commits on this machine have in common. */
public final class LocalBuilds {
    private LocalBuilds() {}

    public static Path usualCache(Console console) {
        String caches = console.environment().getOrDefault("XDG_CACHE_HOME", "");
        String home = console.environment().getOrDefault("HOME", System.getProperty("user.home"));
        return (caches.isEmpty() ? Path.of(home, ".cache") : Path.of(caches)).resolve("ablate/builds");
    }

    /** A relative path to a Python means one in the user's clone: in the checkouts it would name another, or none. */
    public static Recipe anchored(Recipe recipe, Path root) {
        return recipe.renaming(executable -> requireNonNull(absolute(executable, root)));
    }

    public static @Nullable String absolute(@Nullable String executable, Path folder) {
        return executable == null || !executable.contains("/")
                ? executable
                : folder.toAbsolutePath().resolve(executable).toString();
    }

    public record Announcer(Console console) implements Builds.Watcher {
        @Override
        public void waiting() {
            console.err().println("Waiting for another measurement on this machine to end");
        }

        @Override
        public void building(String commit) {
            console.err().println("Building " + Repository.abbreviate(commit));
        }
    }
}
