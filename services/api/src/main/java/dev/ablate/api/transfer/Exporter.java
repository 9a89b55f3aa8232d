package dev.ablate.api.transfer;

import dev.ablate.api.changes.ChangeState;
import dev.ablate.api.projects.Project;
import dev.ablate.api.runs.Origins;
import dev.ablate.api.runs.RunReader;
import dev.ablate.api.runs.StoredRun;
import dev.ablate.api.runs.StoredRuns;
import dev.ablate.api.transfer.Archive.ExportedSettings;
import dev.ablate.api.transfer.Archive.Lineage;
import dev.ablate.api.transfer.Archive.Manifest;
import dev.ablate.api.transfer.Archive.Measured;
import dev.ablate.api.transfer.Archive.Parent;
import dev.ablate.api.transfer.Archive.Triaged;
import dev.ablate.results.Results;
import dev.ablate.results.format.ResultFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Writes an {@link Archive} of a project as it is at one moment, while uploads go on. */
@Service
class Exporter {
    /** Keeps an entry below the limit on a body, however long its names. */
    private static final int COMMITS_PER_ENTRY = 500;

    private final StoredRuns runs;
    private final RunReader reader;
    private final JdbcClient jdbc;
    private final JsonMapper json;

    Exporter(StoredRuns runs, RunReader reader, JdbcClient jdbc, JsonMapper json) {
        this.runs = runs;
        this.reader = reader;
        this.jdbc = jdbc;
        this.json = json;
    }

    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    void export(Project project, OutputStream out) throws IOException {
        // Not closed after a failure: without its directory, a zip that was cut short cannot pass for a whole one.
        ZipOutputStream zip = new ZipOutputStream(out);
        ExportedSettings settings =
                new ExportedSettings(project.mainBranch(), project.isPubliclyReadable(), project.interpreters());
        add(
                zip,
                "project.json",
                json.writeValueAsBytes(new Manifest(Archive.FORMAT, Archive.VERSION, project.name(), settings)));
        addAncestry(zip, project);
        addRuns(zip, project);
        addTriage(zip, project);
        zip.close();
    }

    private void addAncestry(ZipOutputStream zip, Project project) throws IOException {
        List<Parent> parents = jdbc.sql(
                        "select sha as commit, parent from commit where project_id = ? and parent is not null")
                .param(project.id())
                .query(Parent.class)
                .list();
        List<Measured> measured = jdbc.sql(
                        "select branch, sha as commit from branch_commit where project_id = ? order by id")
                .param(project.id())
                .query(Measured.class)
                .list();
        for (int part = 0; part * COMMITS_PER_ENTRY < Math.max(parents.size(), measured.size()); part++) {
            add(
                    zip,
                    "ancestry/" + part + ".json",
                    json.writeValueAsBytes(new Lineage(part(parents, part), part(measured, part))));
        }
    }

    private void addRuns(ZipOutputStream zip, Project project) throws IOException {
        List<String> origins = jdbc.sql(
                        "select origin from run where project_id = ? and state = 'SEALED' group by origin order by min(id)")
                .param(project.id())
                .query((row, unused) -> row.getString(1))
                .list();
        for (int i = 0; i < origins.size(); i++) {
            List<StoredRun> together = runs.findByOriginOrderById(origins.get(i));
            long storedAt = together.get(0).view().createdAt().toEpochMilli();
            add(
                    zip,
                    "runs/" + i + "_" + storedAt + "_" + Origins.portable(origins.get(i)) + ".json",
                    ResultFiles.toJson(
                            new Results(together.stream().map(reader::whole).toList())));
        }
    }

    private void addTriage(ZipOutputStream zip, Project project) throws IOException {
        List<Triaged> triaged = jdbc.sql("""
                select distinct on (c.id) r.origin, r.label, w.position, m.position, g.branch, g.ratio, c.state, c.note
                from change c join sighting g on g.change_id = c.id join run r on r.id = g.run_id
                join series s on s.id = c.series_id
                join measurement m on m.run_id = r.id and m.series_id = s.id
                join workload_result w on w.run_id = r.id and w.workload_id = s.workload_id
                where c.project_id = ? and (c.state <> 'NEW' or c.note <> '') order by c.id, g.withdrawn""")
                .param(project.id())
                .query((row, unused) -> new Triaged(
                        Origins.portable(row.getString(1)),
                        row.getString(2),
                        row.getInt(3),
                        row.getInt(4),
                        row.getString(5),
                        row.getDouble(6),
                        ChangeState.valueOf(row.getString(7)),
                        row.getString(8)))
                .list();
        for (int i = 0; i < triaged.size(); i++) {
            add(zip, "triage/" + i + ".json", json.writeValueAsBytes(triaged.get(i)));
        }
    }

    private static <T> List<T> part(List<T> all, int number) {
        return all.subList(
                Math.min(all.size(), number * COMMITS_PER_ENTRY),
                Math.min(all.size(), (number + 1) * COMMITS_PER_ENTRY));
    }

    private static void add(ZipOutputStream zip, String name, byte[] content) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(content);
    }
}
