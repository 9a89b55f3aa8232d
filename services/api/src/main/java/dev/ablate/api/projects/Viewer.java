package dev.ablate.api.projects;

/** Whoever asks for projects. */
public interface Viewer {
    boolean mayRead(Project project);
}
