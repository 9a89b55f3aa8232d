package dev.ablate.cli.server;

import dev.ablate.cli.CommandException;
import dev.ablate.cli.Console;
import dev.ablate.cli.ExitStatus;
import dev.ablate.protocol.client.ServerClient;
import dev.ablate.protocol.git.CommitDetails;
import dev.ablate.protocol.git.CommitLine;
import dev.ablate.protocol.git.Part;
import dev.ablate.results.format.AsvResults;
import dev.ablate.results.format.ResultFiles;
import dev.ablate.results.input.InputException;
import dev.ablate.results.model.Results;
import dev.ablate.results.model.Revision;
import dev.ablate.results.report.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** Uploads each file of an asv results folder as a run. */
final class AsvImport {
    private static final int COMMITS_AT_ONCE = 5000;

    /** Only this much of each file is held, since a folder can have thousands. */
    private record Dated(Path file, String commit, Instant committedAt) {}

    private final Console console;
    private final String project;
    private final String path;
    private final ServerClient server;
    private int unreadable;

    AsvImport(Console console, String project) {
        this.console = console;
        this.project = project;
        this.path = "/projects/" + ServerClient.encode(project);
        this.server = Servers.of(console);
    }

    int load(Path folder, @Nullable String givenBranch) throws IOException, InterruptedException {
        AsvResults results = new AsvResults(folder);
        List<Dated> files = oldestFirst(results);
        if (files.isEmpty()) {
            throw CommandException.unusable(
                    folder
                            + ": holds no results that can be read. Give the folder that asv's conf file names as results_dir.");
        }
        if (!server.exists(path)) {
            server.post(
                    "/projects",
                    JsonMapper.shared()
                            .writeValueAsBytes(
                                    givenBranch == null
                                            ? Map.of("name", project)
                                            : Map.of("name", project, "mainBranch", givenBranch)));
        }
        String branch = givenBranch != null
                ? givenBranch
                : server.get(path).path("mainBranch").asString();
        Set<String> aside = sendAncestry(branch, files);
        int stored = 0;
        for (Dated each : files) {
            Revision revision =
                    new Revision(each.commit(), aside.contains(each.commit()) ? Part.NO_BRANCH : branch, false);
            // The place goes in the query, so that the same file is known again under another branch.
            CommitLine dated = new CommitLine(
                    List.of(each.commit()), List.of(new CommitDetails(each.commit(), null, each.committedAt(), null)));
            boolean created = new Submission(server, project, revision, dated)
                    .send(
                            ResultFiles.toJson(
                                    Results.of(results.read(each.file()).run())),
                            Map.of())
                    .path("created")
                    .asBoolean();
            stored += created ? 1 : 0;
        }
        console.out()
                .println("Imported " + Phrases.plural(stored, "run") + " into branch " + branch + " of project "
                        + project + (stored < files.size() ? "; it already had " + (files.size() - stored) : ""));
        console.out().println(server.url() + "/projects/" + project);
        return unreadable == 0 ? ExitStatus.DONE : ExitStatus.FAILED;
    }

    private List<Dated> oldestFirst(AsvResults results) throws IOException {
        List<Dated> files = new ArrayList<>();
        for (Path file : results.files()) {
            try {
                AsvResults.Entry entry = results.read(file);
                if (!entry.run().workloads().isEmpty()) {
                    files.add(new Dated(file, entry.commit(), entry.committedAt()));
                }
            } catch (InputException e) {
                unreadable++;
                console.err().println("ablate: left out " + e.getMessage());
            }
        }
        files.sort(Comparator.comparing(Dated::committedAt));
        return files;
    }

    /** Returns the commits that the repository has off the branch's first parents, as those of pull requests are. */
    private Set<String> sendAncestry(String branch, List<Dated> files) throws InterruptedException {
        Workspace workspace = new Workspace(console);
        List<String> line = Stream.of("origin/" + branch, branch)
                .flatMap(ref -> workspace.resolve(ref).stream())
                .map(tip -> workspace.commits("--first-parent", tip))
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
        Set<String> onBranch = new HashSet<>(line);
        if (files.stream().noneMatch(file -> onBranch.contains(file.commit()))) {
            console.err()
                    .println(
                            "ablate: no branch " + branch + " here has these commits, so they go by their dates."
                                    + " For git's order, import in a clone of the project, and give --branch if it has another.");
            return Set.of();
        }
        for (int from = 0; from < line.size(); from += COMMITS_AT_ONCE) {
            List<String> part = line.subList(from, Math.min(line.size(), from + COMMITS_AT_ONCE + 1));
            server.postRepeatable(path + "/commits", new CommitLine(part, workspace.details(part.get(0), part.size())));
        }
        Set<String> aside = new HashSet<>(workspace.commits("--all", "HEAD"));
        aside.removeAll(onBranch);
        return aside;
    }
}
