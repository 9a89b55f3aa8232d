package dev.ablate.api.runs;

import dev.ablate.api.projects.Project;

/** An origin is unique on its server. Its portable part stays the same when its runs move to another project. */
public final class Origins {
    private Origins() {}

    public static String in(Project project, String portable) {
        return project.id() + ":" + portable;
    }

    public static String portable(String origin) {
        return origin.substring(origin.indexOf(':') + 1);
    }
}
