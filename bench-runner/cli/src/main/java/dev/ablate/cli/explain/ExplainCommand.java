package dev.ablate.cli.explain;

import dev.ablate.cli.CommandException;
import dev.ablate.cli.Console;
import dev.ablate.cli.ExitStatus;
import dev.ablate.cli.measuring.Limits;
import dev.ablate.cli.measuring.ProgressLine;
import dev.ablate.cli.measuring.SelectionOptions;
import dev.ablate.cli.measuring.TargetOptions;
import dev.ablate.cli.results.Terminal;
import dev.ablate.harness.CancelledException;
import dev.ablate.harness.Harness;
import dev.ablate.harness.Options;
import dev.ablate.harness.engines.TargetSpec;
import dev.ablate.harness.passes.CountedProgram;
import dev.ablate.harness.passes.ProgramStreams;
import dev.ablate.harness.suites.Workloads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description =
                "Say which sites of a program or suite did not specialize, or where two targets decide differently.",
        footer = {
            "%nA site is one place in a program, such as an attribute read, that the interpreter can replace with a quicker form.",
            "%nExample:",
            "  ablate explain --python python3.13 program.py"
        })
public final class ExplainCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    private TargetOptions targets = new TargetOptions();

    @Parameters(index = "0", paramLabel = "FILE|SUITE", description = "A Python program, or any suite that run takes.")
    private String subject = "";

    @Parameters(index = "1..*", paramLabel = "ARG", description = "Its arguments, after --.")
    private List<String> arguments = new ArrayList<>();

    @Mixin
    private SelectionOptions selection = new SelectionOptions();

    @Mixin
    private Limits limits = new Limits();

    @Option(names = "--top", paramLabel = "N", description = "How long each list may be (default: 10).")
    private int top = 10;

    @Option(names = "--json", description = "Print every site as JSON. The program's output goes to standard error.")
    private boolean json;

    public ExplainCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException, CancelledException {
        if (top < 1) {
            throw CommandException.unusable("--top must be at least 1");
        }
        List<TargetSpec> given = targets.targets();
        if (given.size() > 2) {
            throw CommandException.unusable("explain takes one target, or two to compare");
        }
        List<TargetSpec> specs = given.isEmpty() ? List.of(TargetSpec.vm("default")) : given;
        Options options = limits.options(console).build();
        Explanation explanation = isProgram() ? ofProgram(specs, options) : ofSuite(specs, options);
        if (json) {
            console.out().println(ExplainJson.of(explanation).toPrettyString());
        } else {
            console.out().print(new Terminal(console.usesColor()).render(ExplainPage.of(explanation, top, console)));
        }
        return explanation.status() == 0 ? ExitStatus.DONE : ExitStatus.FAILED;
    }

    /** A Python file is a program, unless it holds benchmarks or some are asked for. */
    private boolean isProgram() {
        Path file = console.resolve(Path.of(subject));
        boolean missing = !Files.exists(file) && subject.endsWith(".py");
        return !selection.isGiven() && (missing || (Files.isRegularFile(file) && !Workloads.holdsWorkloads(file)));
    }

    private Explanation ofProgram(List<TargetSpec> specs, Options options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(subject));
        command.addAll(arguments);
        ProgramStreams streams = new ProgramStreams(console.in(), json ? console.err() : console.out(), console.err());
        return Explanation.of(CountedProgram.run(specs, command, options, streams));
    }

    private Explanation ofSuite(List<TargetSpec> specs, Options options) throws IOException, CancelledException {
        Workloads workloads = selection.applyTo(
                Workloads.load(subject, console.workingDirectory()).withArguments(arguments), List.of());
        try (ProgressLine progress = new ProgressLine(console)) {
            return Explanation.of(Harness.count(workloads, specs, Integer.MAX_VALUE, options, progress));
        }
    }
}
