package dev.ablate.cli.measuring;

import dev.ablate.cli.CommandException;
import dev.ablate.cli.Console;
import dev.ablate.cli.ExitStatus;
import dev.ablate.harness.CancelledException;
import dev.ablate.harness.Listener;
import dev.ablate.harness.Options;
import dev.ablate.results.format.ResultFiles;
import dev.ablate.results.model.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What every measuring command has: budget and limits, progress, Ctrl-C and the result file. Use it as a mixin. */
public final class Measuring {
    /** A call of the harness. */
    public interface Work {
        Results run(Options.Builder options, Listener listener) throws IOException, CancelledException;
    }

    @Option(
            names = "--budget",
            paramLabel = "TIME",
            converter = Quantities.Time.class,
            description = "Stop measuring after about this long, such as 30s or 10m.")
    private @Nullable Duration budget;

    @Option(
            names = {"-r", "--rounds", "--repeat"},
            paramLabel = "N",
            description = "Measure N rounds, instead of going on until there is a verdict.")
    private @Nullable Integer rounds;

    @Option(
            names = "--margin",
            paramLabel = "PERCENT",
            converter = Quantities.Percent.class,
            description = "A difference within this is equivalent (default: 2).")
    private @Nullable Double margin;

    @Option(
            names = "--warmup",
            paramLabel = "TIME",
            converter = Quantities.Time.class,
            description = "Warm each process up for this long, instead of until its values have settled.")
    private @Nullable Duration warmup;

    @Mixin
    private Limits limits = new Limits();

    @Option(names = "--all-cpus", description = "Do not confine targets that take turns to one CPU.")
    private boolean allCpus;

    @Option(
            names = "--machine",
            paramLabel = "NAME",
            description = "A name that tells this machine from others with the same hardware.")
    private @Nullable String machine;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write all observations and counters to this result file.")
    private @Nullable Path output;

    /** Does the work, saves and presents what it found, and returns the exit status. */
    public int run(Console console, Work work, Consumer<Results> presenter) throws IOException {
        Path file = output == null ? null : writable(console.resolve(output));
        try (CtrlC ctrlC = new CtrlC()) {
            Results results;
            boolean cancelled = false;
            try (ProgressLine progress = new ProgressLine(console)) {
                results = work.run(options(console), progress);
            } catch (CancelledException e) {
                results = e.results();
                cancelled = true;
            }
            ctrlC.finishUndisturbed();
            if (cancelled) {
                console.err().println("Interrupted" + (results.runs().isEmpty() ? "." : ": finished rounds are kept."));
            }
            if (!results.runs().isEmpty()) {
                saveAndPresent(results, file, presenter);
            }
            console.out().flush();
            return cancelled || hasFailure(results) ? ExitStatus.FAILED : ExitStatus.DONE;
        }
    }

    private static void saveAndPresent(Results results, @Nullable Path file, Consumer<Results> presenter)
            throws IOException {
        try {
            if (file != null) {
                ResultFiles.write(results, file);
            }
        } finally {
            presenter.accept(results);
        }
    }

    public Options.Builder options(Console console) {
        Options.Builder options = limits.options(console)
                .budget(budget)
                .rounds(rounds)
                .warmup(warmup)
                .pinned(!allCpus)
                .machineName(machine);
        if (margin != null) {
            options.margin(margin);
        }
        return options;
    }

    /** Found out now, not after an hour of measuring. */
    public static Path writable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw CommandException.unusable(file + ": is a folder, not a file");
        }
        if (!Files.isDirectory(folder)) {
            throw CommandException.unusable(file + ": its folder does not exist");
        }
        if (!Files.isWritable(Files.exists(file) && !Files.isRegularFile(file) ? file : folder)) {
            throw CommandException.unusable(file + ": permission denied");
        }
        return file;
    }

    private static boolean hasFailure(Results results) {
        return results.runs().stream()
                .flatMap(run -> run.workloads().stream())
                .anyMatch(each -> each.failure() != null);
    }
}
