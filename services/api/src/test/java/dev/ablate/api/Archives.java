package dev.ablate.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Sends an exported project's entries as {@code ablate import} does. */
public final class Archives {
    private static final Pattern RUNS = Pattern.compile("runs/\\d+_(\\d+)_([-0-9a-f]+)(\\.more)?\\.json");

    private Archives() {}

    /** Returns the entries' names. */
    public static List<String> importInto(Client admin, String project, byte[] archive) throws IOException {
        List<String> names = new ArrayList<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            assertThat(zip.getNextEntry().getName()).isEqualTo("project.json");
            for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
                names.add(entry.getName());
                Matcher runs = RUNS.matcher(entry.getName());
                String part = runs.matches()
                        ? "runs"
                                + Client.query(
                                        "storedAtMillis",
                                        runs.group(1),
                                        "origin",
                                        runs.group(2),
                                        "more",
                                        runs.group(3) != null)
                        : entry.getName().substring(0, entry.getName().indexOf('/'));
                admin.post(project + "/import/" + part, zip.readAllBytes()).expect(204);
            }
        }
        return names;
    }
}
