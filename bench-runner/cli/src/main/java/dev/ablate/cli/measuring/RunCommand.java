package dev.ablate.cli.measuring;

import dev.ablate.cli.Console;
import dev.ablate.cli.profiles.ProfileFiles;
import dev.ablate.cli.results.ReportOutput;
import dev.ablate.cli.server.Destination;
import dev.ablate.cli.server.Submission;
import dev.ablate.harness.Harness;
import dev.ablate.harness.engines.TargetSpec;
import dev.ablate.harness.passes.Counting;
import dev.ablate.harness.suites.Workloads;
import dev.ablate.results.model.Results;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "run",
        description = "Time a project's benchmarks, or another suite, on each target.",
        footer = {
            "%nA target is what runs the code: a Python of yours, or Ablate's own VM. Give several to compare each with the first.",
            "%nExamples:",
            "  ablate run --list",
            "  ablate run --only 'parse*' --python python3.12 --python python3.13"
        })
public final class RunCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    private TargetOptions targets = new TargetOptions();

    @Mixin
    private SuiteOptions suite = new SuiteOptions();

    @Mixin
    private Measuring measuring = new Measuring();

    @Option(names = "--profile", description = "Also say where the time went, from processes that are not timed.")
    private boolean profile;

    @Mixin
    private ProfileFiles profileFiles = new ProfileFiles();

    @Mixin
    private ReportOutput output = new ReportOutput();

    @Option(names = "--count-only", description = "Take counters and time nothing. Any CPython from 3.11 has them.")
    private boolean countOnly;

    @Option(names = "--list", description = "Name the workloads, and time nothing.")
    private boolean list;

    @Option(names = "--submit", description = "Upload the results to the server at ABLATE_URL, as submit does.")
    private boolean submit;

    @Mixin
    private Destination destination = new Destination();

    /** Stays null if the measurement is interrupted: half a suite must not enter a series. */
    private @Nullable Results complete;

    public RunCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        profileFiles.requireWritable(console);
        try (Subject subject = suite.open(console, targets.targets())) {
            return run(subject);
        }
    }

    private int run(Subject subject) throws IOException, InterruptedException {
        Workloads workloads = subject.workloads();
        List<TargetSpec> given = subject.targets();
        if (list) {
            return WorkloadList.print(
                    Harness.outline(
                            workloads,
                            given,
                            measuring
                                    .options(console)
                                    .environment(subject.environment())
                                    .build()),
                    output,
                    console);
        }
        Submission submission = submit ? destination.prepare(console, null, false) : null;
        int status = measuring.run(
                console,
                (options, listener) -> {
                    options.environment(subject.environment());
                    complete = countOnly
                            ? Harness.count(workloads, given, Counting.STORED_SITES, options.build(), listener)
                            : Harness.measure(
                                    workloads,
                                    given,
                                    options.profile(profile || profileFiles.areWanted())
                                            .build(),
                                    listener);
                    return complete;
                },
                results -> {
                    Presenter.print(results, List.of(), countOnly, output, console);
                    profileFiles.write(results, console);
                });
        if (submission != null && complete != null) {
            console.err().println(submission.send(complete));
        }
        return status;
    }
}
