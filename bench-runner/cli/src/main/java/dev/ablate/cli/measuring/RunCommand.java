package dev.ablate.cli.measuring;

import dev.ablate.cli.Console;
import dev.ablate.cli.results.ReportOutput;
import dev.ablate.harness.Harness;
import dev.ablate.harness.TargetSpec;
import dev.ablate.harness.Workloads;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "run", description = "Time a suite on each target, or on its workloads' own variants.")
public final class RunCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    private TargetOptions targets = new TargetOptions();

    @Mixin
    private SuiteOptions suite = new SuiteOptions();

    @Mixin
    private Measuring measuring = new Measuring();

    @Mixin
    private ReportOutput output = new ReportOutput();

    public RunCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Workloads workloads = suite.load(console);
        List<TargetSpec> given = targets.targets();
        return measuring.run(
                console,
                (options, listener) -> Harness.measure(workloads, given, options.build(), listener),
                results -> Presenter.print(results, List.of(), output, console));
    }
}
