package dev.ablate.api.ancestry;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.util.ConcurrentLruCache;

/** What is known of a project's commits at one moment. */
public final class History {
    private final Map<String, String> parents;
    private final Map<String, List<String>> measured;
    private final ConcurrentLruCache<String, Branch> branches = new ConcurrentLruCache<>(32, this::trace);

    /** @param measured the commits measured under each branch's name; branches and commits are newest first */
    History(Map<String, String> parents, Map<String, List<String>> measured) {
        this.parents = parents;
        this.measured = measured;
    }

    /** The main branch, if it has been measured; then the others, starting with the one that last had a new commit. */
    public List<String> branchNames(String main) {
        return measured.keySet().stream()
                .sorted(Comparator.comparing(name -> !name.equals(main)))
                .toList();
    }

    /** The main branch or, until that has been measured, the most recent one. */
    public String defaultBranch(String main) {
        return measured.containsKey(main)
                ? main
                : measured.keySet().stream().findFirst().orElse(main);
    }

    public Optional<Branch> branch(String name) {
        return measured.containsKey(name) ? Optional.of(branches.get(name)) : Optional.empty();
    }

    /**
     * A branch is its longest chain of parents; of two as long, the one uploaded later. Where uploads leave out so many
     * parents that this chain holds under half of the branch's commits, each piece's longest chain is taken instead, in
     * the order of their upload.
     */
    private Branch trace(String name) {
        List<String> commits = requireNonNull(measured.get(name));
        Map<String, Depth> depths = new HashMap<>();
        Map<String, String> tipByRoot = new LinkedHashMap<>();
        String longest = commits.get(commits.size() - 1);
        for (int i = commits.size() - 1; i >= 0; i--) {
            String commit = commits.get(i);
            Depth depth = depthOf(commit, depths);
            tipByRoot.merge(
                    depth.root(),
                    commit,
                    (old, added) -> depth.steps() >= depthOf(old, depths).steps() ? added : old);
            longest = depth.steps() >= depthOf(longest, depths).steps() ? commit : longest;
        }
        List<String> chain = chainTo(longest);
        long onChain = chain.stream().filter(new HashSet<>(commits)::contains).count();
        if (tipByRoot.size() == 1 || (onChain > 1 && 2 * onChain >= commits.size())) {
            return new Branch(name, chain, true);
        }
        return new Branch(
                name,
                tipByRoot.values().stream()
                        .flatMap(tip -> chainTo(tip).stream())
                        .distinct()
                        .toList(),
                false);
    }

    private record Depth(String root, int steps) {}

    private Depth depthOf(String commit, Map<String, Depth> known) {
        List<String> path = walk(commit, known.keySet());
        Depth depth = known.get(path.isEmpty() ? commit : parents.get(path.get(0)));
        for (String step : path) {
            depth = depth == null ? new Depth(step, 0) : new Depth(depth.root(), depth.steps() + 1);
            known.put(step, depth);
        }
        return requireNonNull(depth);
    }

    private List<String> chainTo(String tip) {
        return walk(tip, Set.of());
    }

    /** The commit and its ancestors short of {@code stops}, oldest first. Uploads can claim a cycle, which ends it too. */
    private List<String> walk(String tip, Set<String> stops) {
        Set<String> seen = new LinkedHashSet<>();
        String commit = tip;
        while (commit != null && !stops.contains(commit) && seen.add(commit)) {
            commit = parents.get(commit);
        }
        List<String> path = new ArrayList<>(seen);
        Collections.reverse(path);
        return path;
    }
}
