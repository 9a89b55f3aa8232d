package dev.ablate.cli.measuring;

import dev.ablate.cli.CommandException;
import dev.ablate.cli.Console;
import dev.ablate.cli.results.ReportOutput;
import dev.ablate.harness.engines.Launcher;
import dev.ablate.harness.engines.Switchboard;
import dev.ablate.harness.engines.TargetSpec;
import dev.ablate.harness.study.Study;
import dev.ablate.harness.suites.Workloads;
import dev.ablate.results.model.Results;
import dev.ablate.results.model.Target;
import dev.ablate.results.report.Block;
import dev.ablate.results.report.Csv;
import dev.ablate.results.report.JsonViews;
import dev.ablate.results.report.Phrases;
import dev.ablate.results.report.Report;
import dev.ablate.results.report.ReportPage;
import dev.ablate.results.report.Reports;
import dev.ablate.results.study.StudyReport;
import dev.ablate.results.study.StudyViews;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "study",
        description = "Toggle each switch in turn, and rank the switches by what they are worth.",
        footer = {
            "%nA switch is one optimization that can be on or off. 'ablate switches' lists them.",
            "%nExample:",
            "  ablate study --python python3.13 micro"
        })
public final class StudyCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    private TargetOptions targets = new TargetOptions();

    @Option(
            names = "--switch",
            paramLabel = "NAME",
            split = ",",
            description = "Only this switch or family. May be repeated.")
    private List<String> switches = new ArrayList<>();

    @Mixin
    private SuiteOptions suite = new SuiteOptions();

    @Mixin
    private Measuring measuring = new Measuring();

    @Mixin
    private ReportOutput output = new ReportOutput();

    public StudyCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Workloads workloads = suite.load(console);
        List<TargetSpec> given = targets.targets();
        if (given.size() > 1) {
            throw CommandException.unusable("a study starts from one target: give one --variant or one --python");
        }
        TargetSpec base = given.isEmpty() ? TargetSpec.vm("default") : given.get(0);
        List<String> wanted;
        try (Launcher launcher = new Launcher(measuring.options(console).build())) {
            wanted = base.engine().switches(base, launcher).named(switches).stream()
                    .map(Switchboard.Switch::name)
                    .toList();
        }
        return measuring.run(
                console,
                (options, listener) -> Study.run(workloads, base, switches, options.build(), listener),
                results -> print(results, wanted));
    }

    private void print(Results results, List<String> wanted) {
        StudyReport study = StudyReport.of(results);
        Report report = Reports.within(results);
        List<String> untimed = new ArrayList<>(wanted);
        Stream.concat(study.ranked().stream(), study.unresolved().stream())
                .forEach(worth -> untimed.remove(worth.name()));
        output.print(
                console,
                () -> json(study, report, untimed),
                () -> Csv.of(report),
                () -> page(study, report, untimed, results.runs().get(0).target()));
    }

    private static ObjectNode json(StudyReport study, Report report, List<String> untimed) {
        ObjectNode root = StudyViews.json(study);
        untimed.forEach(root.putArray("untimed")::add);
        root.setAll(JsonViews.of(report));
        return root;
    }

    private static List<Block> page(StudyReport study, Report report, List<String> untimed, Target base) {
        List<Block> page = new ArrayList<>(StudyViews.page(study));
        List<String> notes = new ArrayList<>();
        if (!untimed.isEmpty()) {
            notes.add("Not timed: " + (untimed.size() > 3 ? untimed.size() + " switches" : String.join(", ", untimed))
                    + ". A switch is left out where the counters show that it never or hardly ever runs.");
        }
        notes.add(
                base.relinked()
                        ? Phrases.RELINKED + " A site whose form is off stays generic."
                        : "Decisions at sites carry over to CPython. Times are this VM's: --python gives a CPython's own.");
        page.addAll(ReportPage.of(new Report(List.of(), List.of(), List.of(), report.failures(), List.of(), notes)));
        return page;
    }
}
