package dev.ablate.cli.check;

import static java.util.Objects.requireNonNullElse;

import dev.ablate.cli.CommandException;
import dev.ablate.cli.Console;
import dev.ablate.commits.git.Overlay;
import dev.ablate.commits.git.Repository;
import dev.ablate.commits.git.Rules;
import dev.ablate.commits.recipes.RepositorySettings;
import dev.ablate.harness.suites.Workloads;
import dev.ablate.results.gate.Gate;
import dev.ablate.results.gate.Remarks;
import dev.ablate.results.gate.Thresholds;
import dev.ablate.results.model.Results;
import dev.ablate.results.model.Revision;
import dev.ablate.results.report.Phrases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a check is to compare, as the arguments and the repository settle it.
 *
 * @param uncommitted the work tree's edits on top of the head
 * @param settings the head's
 * @param suite a built-in suite or a path from the root if it is part of the repository, and else as the user gave it
 * @param skip globs of the workloads that the repository leaves out
 */
record Request(
        Repository repository,
        String mergeBase,
        String head,
        Overlay uncommitted,
        RepositorySettings settings,
        @Nullable String suite,
        boolean suiteIsCommitted,
        List<String> skip,
        Thresholds thresholds,
        List<String> warnings,
        List<String> notes) {
    /**
     * @param headRef null for the work tree
     * @param cache where builds are kept
     */
    static Request of(
            Console console,
            String baseRef,
            @Nullable String headRef,
            @Nullable String givenSuite,
            ThresholdOptions given,
            Path cache)
            throws IOException, InterruptedException {
        Repository repository = Repository.around(console.workingDirectory(), console.environment());
        String headName = requireNonNullElse(headRef, "HEAD");
        String head = repository.resolve(headName);
        String mergeBase = repository.mergeBase(repository.resolve(baseRef), head);
        Overlay uncommitted = headRef == null ? repository.uncommitted(cache) : Overlay.NONE;
        if (mergeBase.equals(head) && uncommitted.isEmpty()) {
            throw CommandException.unusable("nothing to compare: " + headName + " has no commit that " + baseRef
                    + " lacks. To check its last commit, give --base " + headName + "~1.");
        }
        List<String> notes = new ArrayList<>(List.of("The head is " + Repository.abbreviate(head)
                + (uncommitted.isEmpty()
                        ? ""
                        : " with uncommitted changes to "
                                + Phrases.plural(uncommitted.paths().size(), "file"))
                + "; the base is " + Repository.abbreviate(mergeBase) + ", its merge base with " + baseRef + "."));
        RepositorySettings settings =
                headRef == null ? RepositorySettings.in(repository.root()) : settingsOf(repository, head);
        Rules rules = Rules.of(repository, mergeBase, settings);
        List<String> warnings = new ArrayList<>(rules.warnings());
        if (headRef == null && repository.hasEditedSubmodule()) {
            throw CommandException.unusable(
                    "a submodule has uncommitted changes, which cannot be measured. Commit them, or give --head HEAD to leave them out.");
        }
        if ("HEAD".equals(headRef) && repository.hasUncommittedChanges()) {
            warnings.add("Uncommitted changes were not measured.");
        }
        String suite = givenSuite == null && rules.suite() == null ? found(repository, console) : rules.suite();
        boolean committed = true;
        if (givenSuite != null || suite != null) {
            String name = requireNonNullElse(givenSuite, suite);
            Path folder = givenSuite == null
                    ? repository.root()
                    : console.workingDirectory().toRealPath();
            Path path = folder.resolve(name).normalize();
            Path inside = repository.root().relativize(Files.exists(path) ? path.toRealPath() : path);
            if (Workloads.BUILT_IN.contains(name)) {
                suite = name;
            } else if (!inside.startsWith("..")
                    && (repository.has(head, inside.toString())
                            || uncommitted.paths().stream()
                                    .anyMatch(file -> Path.of(file).startsWith(inside))
                            || (!Files.exists(path) && repository.has(mergeBase, inside.toString())))) {
                suite = "./" + inside;
            } else {
                suite = givenSuite == null ? path.toString() : givenSuite;
                committed = false;
            }
        }
        return new Request(
                repository,
                mergeBase,
                head,
                uncommitted,
                settings,
                suite,
                committed,
                rules.skip(),
                given.over(rules.thresholds()),
                warnings,
                notes);
    }

    /** The suite that the work tree has, for a repository that names none. */
    static @Nullable String found(Repository repository, Console console) {
        Optional<Workloads.Found> found = Workloads.search(repository.root());
        found.ifPresent(suite -> console.err().println("Found " + suite.description() + ": " + suite.path()));
        return found.map(Workloads.Found::path).orElse(null);
    }

    /** The commit's, or else the work tree's, so that the file can be tried before it is committed. */
    static RepositorySettings settingsOf(Repository repository, String commit)
            throws IOException, InterruptedException {
        return repository.settings(commit).orElseGet(() -> RepositorySettings.in(repository.root()));
    }

    /** What the measuring found worth saying, after what was known before it. */
    Remarks remarks(Remarks found) {
        return new Remarks(
                Stream.concat(warnings.stream(), found.warnings().stream()).toList(),
                Stream.concat(notes.stream(), found.notes().stream()).toList(),
                found.budgetToSettle());
    }

    String requiredSuite() {
        if (suite == null) {
            throw CommandException.unusable("name a suite, here or as 'suite' in " + RepositorySettings.FILE);
        }
        return suite;
    }

    /** The runs with their commits. */
    Results placed(Results results) {
        return new Results(results.runs().stream()
                .map(run -> run.withRevision(
                        Gate.isBase(run.target().label())
                                ? new Revision(mergeBase, null, false)
                                : new Revision(head, null, !uncommitted.isEmpty())))
                .toList());
    }
}
