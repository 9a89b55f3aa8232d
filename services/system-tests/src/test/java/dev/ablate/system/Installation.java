package dev.ablate.system;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/**
 * The package, unpacked outside the checkout to a read-only folder with spaces in its path. A user who is not root runs
 * it, with nothing on the PATH but Java, a shell and basic tools.
 */
final class Installation implements AutoCloseable {
    static final String VERSION = System.getProperty("ablate.version");
    static final Path ARCHIVE = Launched.CHECKOUT.resolve("target/ablate-" + VERSION + ".tar.gz");

    private static final List<String> TOOLS =
            List.of("bash", "sh", "cksum", "dirname", "find", "id", "ls", "mkdir", "mv", "readlink", "rm", "touch");

    private final Path folder;
    private final Path tools;

    Installation(Path folder) throws IOException, InterruptedException {
        this.folder = Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        Launched.shell(
                        folder,
                        Map.of(),
                        "umask 022; mkdir 'my apps' tools; tar -xzf \"$1\" -C 'my apps'; chmod -R a-w 'my apps'",
                        ARCHIVE.toString())
                .awaitSuccess();
        tools = folder.resolve("tools");
        for (String tool : TOOLS) {
            Files.createSymbolicLink(tools.resolve(tool), onPath(tool));
        }
        Files.createSymbolicLink(tools.resolve("java"), Path.of(System.getProperty("java.home"), "bin/java"));
        Files.createSymbolicLink(tools.resolve("ablate"), root().resolve("bin/ablate"));
    }

    Path root() {
        return folder.resolve("my apps/ablate-" + VERSION);
    }

    /** An empty folder that the user can write to. */
    Path newFolder() throws IOException {
        return Files.setPosixFilePermissions(
                Files.createTempDirectory(folder, "a home"), PosixFilePermissions.fromString("rwxrwxrwx"));
    }

    /** Runs a command as the user, in the given home folder. */
    Launched run(Path home, Map<String, String> settings, String... command) throws IOException {
        List<String> program = new ArrayList<>();
        if (System.getProperty("user.name").equals("root")) {
            program.addAll(List.of(onPath("setpriv").toString(), "--reuid=65534", "--regid=65534", "--clear-groups"));
        }
        program.add("/usr/bin/env");
        if (System.getProperty("os.name").equals("Linux")) {
            // A build that runs in the background ignores SIGINT, and so would all that it starts.
            program.add("--default-signal=INT");
        }
        Map<String, String> environment = new HashMap<>(
                Map.of("PATH", tools.toString(), "HOME", home.toString(), "XDG_CACHE_HOME", "", "JAVA_HOME", ""));
        environment.putAll(settings);
        return new Launched(program, home, environment, command);
    }

    /** JUnit would warn of each link that leads out of its folder. */
    @Override
    public void close() throws IOException {
        FileSystemUtils.deleteRecursively(tools);
    }

    private static Path onPath(String tool) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(each -> Path.of(each, tool))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(tool + " is not on the PATH"));
    }
}
