package dev.ablate.harness.engines;

import dev.ablate.harness.host.Home;
import dev.ablate.harness.process.Assignment;
import dev.ablate.harness.process.Worker;
import dev.ablate.harness.process.WorkerException;
import dev.ablate.results.model.WorkloadId;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * The class-data-sharing archive of one build's forks, which spares each most of its start. It is made when first
 * needed, and kept beside the build's jars, or in the user's cache if their folder cannot be written or is pip's.
 */
final class ClassArchive {
    /** Loads what most workloads will need. */
    private static final Assignment TRAINING = new Assignment(
            "ablate_statements",
            Map.of(
                    "bindings",
                    "",
                    "setup",
                    "import enum, tokenize",
                    "statement",
                    "tokenize.tok_name.get(1)",
                    "duplicate",
                    1),
            Map.of(),
            List.of(),
            false,
            List.of());

    private static final String PREFIX = "fork-";

    private final Launcher launcher;
    private final Path file;

    /** Exists while the archive is being made, and from then on, so that a build that cannot is not asked twice. */
    private final Path attempt;

    private final Path draft;

    ClassArchive(Path engine, Launcher launcher) throws IOException {
        TreeSet<String> inputs = new TreeSet<>(List.of(System.getProperty("java.home") + Runtime.version()));
        for (Path folder : Jvm.classPath(engine)) {
            try (DirectoryStream<Path> jars = Files.newDirectoryStream(folder, "*.jar")) {
                for (Path jar : jars) {
                    inputs.add(jar + " " + Files.size(jar) + " " + Files.getLastModifiedTime(jar));
                }
            }
        }
        String name = PREFIX + WorkloadId.hash(inputs.toString()) + ".jsa";
        Path own = launcher.scratch().python().resolveSibling(name);
        this.launcher = launcher;
        // pip would leave a file that it did not install behind.
        boolean isOfWheel = Files.exists(engine.resolve("../../runtime"));
        file = Files.exists(engine.resolve(name)) || (Files.isWritable(engine) && !isOfWheel)
                ? engine.resolve(name)
                : Home.cache(
                                "classes/" + WorkloadId.hash(engine.toString()),
                                launcher.options().environment())
                        .map(cache -> cache.resolve(name))
                        .orElse(own);
        attempt = own.resolveSibling(name + ".attempt");
        draft = own.resolveSibling(name + ".draft");
    }

    /** A JVM ignores an archive that is missing or does not fit. */
    String flag(Launch.Purpose purpose) {
        return purpose == Launch.Purpose.TRAINING
                ? "-XX:ArchiveClassesAtExit=" + draft
                : "-XX:SharedArchiveFile=" + file;
    }

    void make(TargetSpec spec) throws IOException, InterruptedException {
        if (Files.exists(file) || Files.exists(attempt)) {
            return;
        }
        Files.createFile(attempt);
        try (Worker worker = launcher.start(spec, TRAINING, Launch.of(Launch.Purpose.TRAINING))) {
            worker.awaitReady();
            worker.time(100);
            worker.usage();
            worker.finish();
            if (worker.dismiss() && Files.exists(draft)) {
                publish();
            }
        } catch (WorkerException e) {
            // The workloads will say what is wrong with this build, if they meet it too.
        }
    }

    /** Puts the archive in place, and removes those of earlier builds. */
    private void publish() throws IOException {
        try (DirectoryStream<Path> earlier = Files.newDirectoryStream(file.resolveSibling(""), PREFIX + "*.jsa")) {
            for (Path each : earlier) {
                Files.deleteIfExists(each);
            }
        }
        Path arriving = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid());
        Files.move(draft, arriving, StandardCopyOption.REPLACE_EXISTING);
        Files.move(arriving, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
