package dev.ablate.cli.measuring;

import dev.ablate.cli.Console;
import dev.ablate.cli.profiles.ProfileFiles;
import dev.ablate.cli.results.ReportOutput;
import dev.ablate.harness.Harness;
import dev.ablate.harness.Options;
import dev.ablate.harness.engines.TargetSpec;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "profile",
        description = "Say in which functions a suite spends its time on a target, or where two targets differ.",
        footer = {"%nExample:", "  ablate profile --only 'parse*' --python python3 --flame-graph flames.html"})
public final class ProfileCommand implements Callable<Integer> {
    /** With nothing to compare, the rounds only say how long an operation takes. */
    private static final int ROUNDS = 4;

    private final Console console;

    @Mixin
    private TargetOptions targets = new TargetOptions();

    @Mixin
    private SuiteOptions suite = new SuiteOptions();

    @Mixin
    private ProfileFiles files = new ProfileFiles();

    @Mixin
    private Measuring measuring = new Measuring();

    @Mixin
    private ReportOutput output = new ReportOutput();

    public ProfileCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        files.requireWritable(console);
        try (Subject subject = suite.open(console, targets.targets())) {
            return profile(subject);
        }
    }

    private int profile(Subject subject) throws IOException {
        List<TargetSpec> given = subject.targets();
        Options asked = measuring.options(console).build();
        boolean isBrief = asked.rounds() == null && asked.budget() == null && given.size() == 1;
        return measuring.run(
                console,
                (options, listener) -> Harness.measure(
                        subject.workloads(),
                        given,
                        (isBrief ? options.rounds(ROUNDS) : options)
                                .environment(subject.environment())
                                .profile(true)
                                .counters(false)
                                .build(),
                        listener),
                results -> {
                    Presenter.print(results, List.of(), output, console);
                    files.write(results, console);
                });
    }
}
