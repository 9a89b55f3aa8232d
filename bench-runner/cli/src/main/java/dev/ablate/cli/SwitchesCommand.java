package dev.ablate.cli;

import dev.ablate.vm.variant.Family;
import dev.ablate.vm.variant.Preset;
import dev.ablate.vm.variant.Switch;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "switches", description = "List every switch, what it does, and the presets that have it.")
final class SwitchesCommand implements Callable<Integer> {
    private final Console console;

    SwitchesCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        int width = Arrays.stream(Switch.values())
                .mapToInt(each -> each.name().length())
                .max()
                .orElseThrow();
        String row = "%-" + width + "s  %-17s  %s%n";
        console.out().printf(row, "Switch", "Presets", "What it does");
        Family previous = null;
        for (Switch each : Switch.values()) {
            if (each.family() != previous) {
                console.out().println();
            }
            previous = each.family();
            console.out().printf(row, each, String.join(" ", presets(each)), each.description());
        }
        console.out().println();
        console.out().println("A variant is a preset plus changes, as in default,-LOAD_ATTR_PROPERTY.");
        console.out().println("A family's name, such as CALL, stands for all its forms.");
        return ExitStatus.DONE;
    }

    private static List<String> presets(Switch wanted) {
        return Arrays.stream(Preset.values())
                .filter(wanted::isIn)
                .map(Preset::label)
                .toList();
    }
}
