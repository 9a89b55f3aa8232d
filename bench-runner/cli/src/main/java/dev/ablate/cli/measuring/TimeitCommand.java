package dev.ablate.cli.measuring;

import dev.ablate.cli.Console;
import dev.ablate.cli.profiles.ProfileFiles;
import dev.ablate.cli.results.ReportOutput;
import dev.ablate.harness.Harness;
import dev.ablate.harness.engines.TargetSpec;
import dev.ablate.harness.suites.Workloads;
import dev.ablate.results.model.Measurement;
import dev.ablate.results.model.Metric;
import dev.ablate.results.model.Observation;
import dev.ablate.results.model.Results;
import dev.ablate.results.model.Run;
import dev.ablate.results.report.Block;
import dev.ablate.results.report.Phrases;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "timeit",
        description = "Time a statement on each target, with the arguments of python -m timeit.",
        footer = {
            "%nA target is what runs the code: a Python of yours, or Ablate's own VM. Give several to compare each with the first.",
            "%nExample:",
            "  ablate timeit --python python3.12 --python python3.13 'sum(range(100))'"
        })
public final class TimeitCommand implements Callable<Integer> {
    enum Unit {
        NSEC(1e-9),
        USEC(1e-6),
        MSEC(1e-3),
        SEC(1);

        private final double seconds;

        Unit(double seconds) {
            this.seconds = seconds;
        }
    }

    private final Console console;

    @Parameters(paramLabel = "STMT", description = "The lines of the statement (default: pass).")
    private List<String> statement = new ArrayList<>();

    @Option(
            names = {"-s", "--setup"},
            paramLabel = "SETUP",
            description = "A line that runs first, and is not timed. May be repeated.")
    private List<String> setup = new ArrayList<>();

    @Mixin
    private TargetOptions targets = new TargetOptions();

    @Option(
            names = {"-n", "--number"},
            paramLabel = "N",
            description = "Execute the statement N times in each slice, after a fresh setup.")
    private long number;

    @Option(
            names = {"-p", "--process"},
            description = "Measure the process's CPU time.")
    private boolean process;

    @Option(
            names = {"-u", "--unit"},
            paramLabel = "UNIT",
            description = "Also print each target's time in nsec, usec, msec or sec.")
    private @Nullable Unit unit;

    @Option(
            names = {"-v", "--verbose"},
            description = "Also print each round's time.")
    private boolean[] verbose = {};

    @Mixin
    private Measuring measuring = new Measuring();

    @Option(names = "--profile", description = "Also say where the time went, from processes that are not timed.")
    private boolean profile;

    @Mixin
    private ProfileFiles profileFiles = new ProfileFiles();

    @Mixin
    private ReportOutput output = new ReportOutput();

    public TimeitCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Workloads workload =
                Workloads.timeit(String.join("\n", setup), statement.isEmpty() ? "pass" : String.join("\n", statement));
        profileFiles.requireWritable(console);
        List<TargetSpec> given = targets.targets();
        return measuring.run(
                console,
                (options, listener) -> Harness.measure(
                        workload,
                        given,
                        options.loops(number == 0 ? null : number) // as for timeit, 0 calibrates
                                .processTime(process)
                                .profile(profile || profileFiles.areWanted())
                                .build(),
                        listener),
                results -> {
                    Presenter.print(results, details(results), output, console);
                    profileFiles.write(results, console);
                });
    }

    private List<Block> details(Results results) {
        List<String> lines = new ArrayList<>();
        for (Run run : results.runs()) {
            Measurement time =
                    run.workloads().get(0).measurement(Metric.TIME.name()).orElse(null);
            if (time != null && (unit != null || verbose.length > 0)) {
                lines.add(run.target().label() + ": " + format(time.level().orElseThrow()) + " per loop");
            }
            if (time != null && verbose.length > 0) {
                lines.add(time.observations().stream()
                        .map(Observation::mean)
                        .map(this::format)
                        .collect(Collectors.joining(", ", "  rounds: ", "")));
            }
        }
        return lines.isEmpty() ? List.of() : List.of(new Block.Lines(lines));
    }

    private String format(double seconds) {
        if (unit == null) {
            return Phrases.quantity(seconds, Metric.TIME.unit());
        }
        return new BigDecimal(seconds / unit.seconds, new MathContext(3)).toPlainString() + " "
                + unit.name().toLowerCase(Locale.ROOT);
    }
}
