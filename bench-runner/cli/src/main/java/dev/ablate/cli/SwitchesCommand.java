package dev.ablate.cli;

import dev.ablate.harness.Options;
import dev.ablate.harness.engines.cpython.FormList;
import dev.ablate.vm.variant.Family;
import dev.ablate.vm.variant.Preset;
import dev.ablate.vm.variant.Switch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.json.JsonMapper;

@Command(name = "switches", description = "List the VM's switches, or the forms that a CPython can switch off.")
final class SwitchesCommand implements Callable<Integer> {
    private record VmSwitch(String name, @Nullable String family, String description, List<String> presets) {}

    private final Console console;

    @Option(names = "--python", paramLabel = "EXE", description = "List this CPython's own forms, 3.12 or later.")
    private @Nullable String python;

    @Option(
            names = "--off",
            paramLabel = "SWITCH",
            split = ",",
            description = "With --python: relink it, and name an executable that has these forms off.")
    private List<String> off = new ArrayList<>();

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    SwitchesCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (python != null) {
            Options options = Options.builder()
                    .directory(console.workingDirectory())
                    .environment(console.environment())
                    .build();
            FormList forms = FormList.of(python, off, options);
            print(forms, () -> print(forms));
        } else if (off.isEmpty()) {
            List<VmSwitch> switches = Arrays.stream(Switch.values())
                    .map(SwitchesCommand::describe)
                    .toList();
            print(Map.of("switches", switches), () -> print(switches));
        } else {
            throw CommandException.unusable(
                    "--off needs --python, as in: ablate switches --python python3.13 --off CALL");
        }
        return ExitStatus.DONE;
    }

    private void print(Object data, Runnable page) {
        if (json) {
            console.out().println(JsonMapper.shared().valueToTree(data).toPrettyString());
        } else {
            page.run();
        }
    }

    private void print(FormList forms) {
        console.out().println(forms.version() + " has " + forms.switches().size() + " forms that can be switched off.");
        String family = "";
        for (FormList.Entry form : forms.switches()) {
            if (!form.family().equals(family)) {
                family = form.family();
                console.out().printf("%n%s%n", family);
            }
            console.out()
                    .println("  " + form.name() + (form.on() ? "" : " (off)")
                            + (form.proven() ? "" : " (not reached by the proof's program)"));
        }
        console.out().println();
        console.out().println("--off takes forms, families, or all.");
        if (!forms.unswitchable().isEmpty()) {
            console.out()
                    .println("Installed always, and so without a switch: " + String.join(", ", forms.unswitchable())
                            + ".");
        }
        if (forms.executable() != null) {
            console.out().println("Relinked with those forms off: " + forms.executable());
        }
    }

    private void print(List<VmSwitch> switches) {
        int width = switches.stream().mapToInt(each -> each.name.length()).max().orElseThrow();
        String row = "%-" + width + "s  %-17s  %s%n";
        console.out().printf(row, "Switch", "Presets", "What it does");
        String previous = null;
        for (VmSwitch each : switches) {
            if (!Objects.equals(each.family, previous)) {
                console.out().println();
            }
            previous = each.family;
            console.out().printf(row, each.name, String.join(" ", each.presets), each.description);
        }
        console.out().println();
        console.out().println("A variant is a preset plus changes, as in default,-LOAD_ATTR_PROPERTY.");
        console.out().println("A family's name, such as CALL, stands for all its forms.");
    }

    private static VmSwitch describe(Switch each) {
        Family family = each.family();
        List<String> presets = Arrays.stream(Preset.values())
                .filter(each::isIn)
                .map(Preset::label)
                .toList();
        return new VmSwitch(each.name(), family == null ? null : family.name(), each.description(), presets);
    }
}
