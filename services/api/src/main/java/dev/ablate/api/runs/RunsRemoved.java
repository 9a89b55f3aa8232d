package dev.ablate.api.runs;

import dev.ablate.api.projects.Project;
import java.util.List;
import java.util.Set;

/** Published inside the transaction that deletes runs or takes them out of their series, just before it does. */
public record RunsRemoved(Project project, List<Long> runs, Set<Long> jobs) {}
