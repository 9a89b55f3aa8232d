package dev.ablate.cli.measuring;

import dev.ablate.cli.Console;
import dev.ablate.commits.builds.Build;
import dev.ablate.commits.builds.Builds;
import dev.ablate.commits.builds.Environments;
import dev.ablate.commits.builds.Pairing;
import dev.ablate.commits.git.Overlay;
import dev.ablate.commits.git.Repository;
import dev.ablate.harness.engines.TargetSpec;
import dev.ablate.harness.suites.Workloads;
import dev.ablate.protocol.git.Recipe;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a command is to measure.
 *
 * @param environment of the measured processes
 * @param builds keeps the target on disk until this is closed, if it was built
 */
public record Subject(
        Workloads workloads,
        List<TargetSpec> targets,
        Map<String, String> environment,
        @Nullable Builds builds) implements Closeable {
    /** The work tree, built as a check builds it, on the recipe's first Python. */
    public static Subject ofWorkTree(
            Repository repository, Overlay uncommitted, Recipe given, String suite, Console console)
            throws IOException, InterruptedException {
        Recipe recipe = LocalBuilds.anchored(given, repository.root()).each().get(0);
        Builds builds = new Builds(
                repository,
                recipe,
                LocalBuilds.usualCache(console),
                Builds.DEFAULT_CACHE_BYTES,
                console.environment(),
                new LocalBuilds.Announcer(console));
        try {
            Build build = builds.of(repository.resolve("HEAD"), uncommitted);
            return new Subject(
                    Pairing.hasSuite(build, suite)
                            ? Pairing.suiteOf(build, suite)
                            : Workloads.load(suite, repository.root()),
                    List.of(build.target(build).withLabel(build.label())),
                    Environments.forMeasuring(console.environment(), recipe),
                    builds);
        } catch (IOException | InterruptedException | RuntimeException e) {
            builds.close();
            throw e;
        }
    }

    Subject with(Workloads selected) {
        return new Subject(selected, targets, environment, builds);
    }

    @Override
    public void close() throws IOException {
        if (builds != null) {
            builds.close();
        }
    }
}
