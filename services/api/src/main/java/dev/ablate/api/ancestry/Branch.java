package dev.ablate.api.ancestry;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A view of history along first parents. Positions count from its oldest known commit. */
public final class Branch {
    private final String name;
    private final List<String> commits;
    private final boolean byAncestry;
    private final Map<String, Integer> positions = new HashMap<>();

    Branch(String name, List<String> commits, boolean byAncestry) {
        this.name = name;
        this.commits = commits;
        this.byAncestry = byAncestry;
        commits.forEach(commit -> positions.put(commit, positions.size()));
    }

    public String name() {
        return name;
    }

    /** Oldest first, measured or not. */
    public List<String> commits() {
        return commits;
    }

    public String tip() {
        return commits.get(commits.size() - 1);
    }

    /** False where parents are missing and the order of uploads stands in for them. */
    public boolean isByAncestry() {
        return byAncestry;
    }

    /** -1 for a commit that is not on the branch. */
    public int positionOf(String commit) {
        return positions.getOrDefault(commit, -1);
    }

    /** This branch's newest commit that the other has too. */
    public Optional<String> mergeBase(Branch other) {
        for (int i = commits.size() - 1; i >= 0; i--) {
            if (other.positionOf(commits.get(i)) >= 0) {
                return Optional.of(commits.get(i));
            }
        }
        return Optional.empty();
    }
}
