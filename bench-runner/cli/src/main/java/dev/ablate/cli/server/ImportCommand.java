package dev.ablate.cli.server;

import dev.ablate.cli.CommandException;
import dev.ablate.cli.Console;
import dev.ablate.cli.ExitStatus;
import dev.ablate.protocol.client.ServerClient;
import dev.ablate.protocol.projects.Manifest;
import dev.ablate.protocol.projects.NewProject;
import dev.ablate.results.format.ResultFiles;
import dev.ablate.results.input.Inputs;
import dev.ablate.results.report.Phrases;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@Command(
        name = "import",
        description =
                "Load an exported project, or asv's results, into the server at ABLATE_URL. Repeating it stores nothing twice.")
public final class ImportCommand implements Callable<Integer> {

    /** In the order in which they must be sent. */
    private static final List<String> FOLDERS =
            List.of("ancestry", "jobs", "logs", "runs", "triage", "source", "schedules");

    private static final Pattern RUNS = Pattern.compile("runs/\\d{1,18}_(\\d+)_([-0-9a-f]+)(\\.more)?\\.json");
    private static final Pattern OTHER =
            Pattern.compile("(?!runs)(" + String.join("|", FOLDERS) + ")/\\d{1,18}\\.json");

    private final Console console;

    @Parameters(paramLabel = "FILE", description = "What 'ablate export' wrote; with --asv, asv's results folder.")
    private Path file = Path.of("");

    @Option(
            names = "--asv",
            description =
                    "Load the history in an asv results folder. Run it in the project's clone, whose commits give the order.")
    private boolean asv;

    @Option(
            names = "--branch",
            paramLabel = "NAME",
            description = "With --asv, the branch that was measured. Default: the project's main branch.")
    private @Nullable String branch;

    @Option(
            names = "--project",
            paramLabel = "NAME",
            description = "Created if it is missing. Default: the exported project's name.")
    private @Nullable String project;

    public ImportCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (asv) {
            String name = project != null ? project : console.environment().getOrDefault("ABLATE_PROJECT", "");
            if (name.isBlank()) {
                throw CommandException.unusable("name the project with --project or ABLATE_PROJECT");
            }
            return new AsvImport(console, name).load(console.resolve(file), branch);
        }
        if (branch != null) {
            throw CommandException.unusable("--branch goes with --asv: an export names its own branches");
        }
        try (ZipFile zip = new ZipFile(console.resolve(file).toFile())) {
            JsonNode manifest = manifestOf(zip);
            String name = project != null ? project : manifest.path("name").asString();
            String path = "/projects/" + ServerClient.encode(name);
            ServerClient server = Servers.of(console);
            // An existing project keeps its own settings: a file must not be able to make it public.
            if (!server.exists(path)) {
                server.post("/projects", new NewProject(name, null));
                server.call("PATCH", path, manifest.path("settings"));
            }
            for (ZipEntry entry : inOrder(zip)) {
                Matcher runs = RUNS.matcher(entry.getName());
                String part = runs.matches()
                        ? "runs?storedAtMillis=" + runs.group(1) + "&origin=" + runs.group(2) + "&more="
                                + (runs.group(3) != null)
                        : entry.getName().split("/")[0];
                server.postRepeatable(path + "/import/" + part, packedIfLarge(read(zip, entry)));
            }
            console.out()
                    .println("Imported " + file + ": project " + name + " now has "
                            + server.get(path + "/runs?size=1").path("total") + " runs");
            if (zip.getEntry("source/0.json") != null) {
                console.out()
                        .println("It follows "
                                + server.get(path + "/source")
                                        .path("repository")
                                        .asString() + " on "
                                + Phrases.plural(
                                        server.get(path + "/schedules?size=1")
                                                .path("total")
                                                .asLong(),
                                        "schedule"));
            }
            console.err().println("An export holds no tokens and no webhook.");
        } catch (ZipException | JacksonException e) {
            throw CommandException.unusable(
                    file + ": is no exported project, or is damaged. For a result file, use 'ablate submit'.");
        }
        return ExitStatus.DONE;
    }

    private JsonNode manifestOf(ZipFile zip) throws IOException {
        ZipEntry entry = zip.getEntry("project.json");
        JsonNode manifest = JsonMapper.shared().readTree(entry == null ? new byte[0] : read(zip, entry));
        if (!manifest.path("format").asString("").equals(Manifest.FORMAT)) {
            throw new ZipException();
        }
        int version = manifest.path("version").asInt(0);
        if (version < 1 || version > Manifest.VERSION) {
            throw CommandException.unusable(file + ": this Ablate reads versions 1 to " + Manifest.VERSION
                    + " of an export, not " + manifest.get("version"));
        }
        return manifest;
    }

    /** By folder and number, since packing the files again can reorder them.  */
    private static List<? extends ZipEntry> inOrder(ZipFile zip) {
        return zip.stream()
                .filter(entry -> RUNS.matcher(entry.getName()).matches()
                        || OTHER.matcher(entry.getName()).matches())
                .sorted(Comparator.comparingInt((ZipEntry entry) ->
                                FOLDERS.indexOf(entry.getName().split("/")[0]))
                        .thenComparingLong(
                                entry -> Long.parseLong(entry.getName().split("[/_.]")[1])))
                .toList();
    }

    private static byte[] packedIfLarge(byte[] entry) throws IOException {
        if (entry.length <= ResultFiles.MAX_BYTES) {
            return entry;
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(entry);
        }
        return packed.toByteArray();
    }

    private static byte[] read(ZipFile zip, ZipEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            return Inputs.read(in, ResultFiles.MAX_UNPACKED_BYTES, entry.getName());
        }
    }
}
