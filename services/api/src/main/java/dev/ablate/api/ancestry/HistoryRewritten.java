package dev.ablate.api.ancestry;

import dev.ablate.api.projects.Project;

/** Published inside a transaction that may have moved commits which were measured earlier. */
public record HistoryRewritten(Project project) {}
