package dev.ablate.api.runs;

import dev.ablate.api.projects.Project;
import java.util.List;

/** Published inside the transaction in which runs enter their series. */
public record RunsSealed(Project project, List<Long> runs) {}
