package dev.ablate.cli.measuring;

import dev.ablate.harness.suites.Selection;
import dev.ablate.harness.suites.Workloads;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which of a suite's workloads are wanted. Use it as a mixin. */
public final class SelectionOptions {
    @Option(names = "--only", paramLabel = "GLOB", description = "Only workloads of this name. May be repeated.")
    private List<String> globs = new ArrayList<>();

    @Option(names = "--skip", paramLabel = "GLOB", description = "Leave out workloads of this name. May be repeated.")
    private List<String> skip = new ArrayList<>();

    @Option(names = "--tag", paramLabel = "TAG", description = "Only workloads with this tag. May be repeated.")
    private List<String> tags = new ArrayList<>();

    @Option(names = "-k", paramLabel = "EXPRESSION", description = "Only the tests that pytest's -k selects.")
    private @Nullable String keywords;

    @Option(names = "-m", paramLabel = "EXPRESSION", description = "Only the tests that pytest's -m selects.")
    private @Nullable String markers;

    @Option(
            names = "--install-requirements",
            description = "Have pip put what pyperformance's benchmarks need into Ablate's cache.")
    private boolean install;

    public List<String> globs() {
        return globs;
    }

    public boolean isGiven() {
        return !globs.isEmpty() || !skip.isEmpty() || !tags.isEmpty() || keywords != null || markers != null || install;
    }

    public List<String> stillSkipped(List<String> skippedByFile) {
        return Selection.stillSkipped(skippedByFile, globs);
    }

    public Workloads applyTo(Workloads suite, List<String> skippedByFile) {
        Map<String, String> options = new HashMap<>();
        Optional.ofNullable(keywords).ifPresent(expression -> options.put("-k", expression));
        Optional.ofNullable(markers).ifPresent(expression -> options.put("-m", expression));
        if (install) {
            options.put("--install-requirements", "");
        }
        return suite.withOptions(options)
                .only(globs)
                .skipping(Stream.concat(skip.stream(), stillSkipped(skippedByFile).stream())
                        .toList())
                .tagged(tags);
    }
}
