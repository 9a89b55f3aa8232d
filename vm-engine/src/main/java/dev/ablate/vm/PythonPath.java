package dev.ablate.vm;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The folders of this process's {@code PYTHONPATH}, which an interpreter searches only if it is given them. */
public final class PythonPath {
    private PythonPath() {}

    /** Returns {@code first}, followed by those folders. */
    public static List<Path> after(List<Path> first) {
        List<Path> folders = new ArrayList<>(first);
        for (String folder : System.getenv().getOrDefault("PYTHONPATH", "").split(File.pathSeparator)) {
            if (!folder.isEmpty()) {
                folders.add(Path.of(folder).toAbsolutePath());
            }
        }
        return folders;
    }
}
