package dev.ablate.api.sources;

import dev.ablate.api.projects.Project;

/** Published within the transaction in which a project without a repository gets one. */
public record FirstSourceSet(Project project) {}
