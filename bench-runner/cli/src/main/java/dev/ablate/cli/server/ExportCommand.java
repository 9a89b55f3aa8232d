package dev.ablate.cli.server;

import dev.ablate.cli.CommandException;
import dev.ablate.cli.Console;
import dev.ablate.cli.ExitStatus;
import dev.ablate.protocol.client.ServerClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.Callable;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Save a whole project, but for its secrets, from the server at ABLATE_URL.")
public final class ExportCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(index = "0", paramLabel = "PROJECT", description = "Its name on the server.")
    private String project = "";

    @Parameters(index = "1", paramLabel = "FILE", description = "The zip file to write.")
    private Path file = Path.of("");

    public ExportCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path target = console.resolve(file).toAbsolutePath();
        Path folder = target.getParent();
        if (folder == null || !Files.isDirectory(folder) || (Files.exists(target) && !Files.isRegularFile(target))) {
            throw CommandException.unusable(file + ": name a plain file in a folder that exists");
        }
        // The last backup is replaced only by a whole one.
        Path draft = Files.createTempFile(folder, "ablate-export", ".tmp");
        try {
            Servers.of(console).download("/projects/" + ServerClient.encode(project) + "/export", draft);
            new ZipFile(draft.toFile()).close();
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (ZipException e) {
            throw CommandException.unusable("the server's export broke off; its log has the cause");
        } finally {
            Files.deleteIfExists(draft);
        }
        console.out().println("Exported project " + project + " to " + file);
        return ExitStatus.DONE;
    }
}
