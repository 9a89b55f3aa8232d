package dev.ablate.cli.measuring;

import dev.ablate.harness.TargetSpec;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code --variant} and {@code --python}, in any mix. Use it as a {@code @Mixin}. */
public final class TargetOptions {
    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    @Option(
            names = "--variant",
            paramLabel = "V",
            description = "A target: the VM in this variant, such as default,-CALL. The first target is the base.")
    private List<String> variants = new ArrayList<>();

    @Option(names = "--python", paramLabel = "EXE", description = "A target: this Python, 3.8 or later.")
    private List<String> pythons = new ArrayList<>();

    /** In the order given. */
    public List<TargetSpec> targets() {
        Iterator<String> variant = variants.iterator();
        Iterator<String> python = pythons.iterator();
        List<TargetSpec> targets = new ArrayList<>();
        for (OptionSpec option :
                Objects.requireNonNull(command).commandLine().getParseResult().matchedOptions()) {
            if (option.longestName().equals("--variant")) {
                targets.add(TargetSpec.vm(variant.next()));
            } else if (option.longestName().equals("--python")) {
                targets.add(TargetSpec.python(python.next()));
            }
        }
        return targets;
    }
}
