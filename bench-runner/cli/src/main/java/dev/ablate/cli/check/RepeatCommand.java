package dev.ablate.cli.check;

import dev.ablate.commits.git.Repository;
import dev.ablate.results.gate.Checks;
import dev.ablate.results.model.WorkloadId;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The command that checks one workload again, on the same two commits. */
final class RepeatCommand {
    /** Those that bear on the answer. */
    private static final Set<String> KEPT = Set.of(
            "--python",
            "--variant",
            "--threshold",
            "--memory-threshold",
            "--memory-floor",
            "--time-limit",
            "--memory-limit",
            "--install-requirements",
            "--project");

    private RepeatCommand() {}

    static String of(Request request, ParseResult call, WorkloadId workload) {
        List<String> words =
                new ArrayList<>(List.of("ablate", "check", "--base", Repository.abbreviate(request.mergeBase())));
        if (request.uncommitted().isEmpty()) {
            words.addAll(List.of("--head", Repository.abbreviate(request.head())));
        }
        call.matchedPositionals().forEach(suite -> words.addAll(suite.originalStringValues()));
        for (OptionSpec option : call.matchedOptionsSet()) {
            if (KEPT.contains(option.longestName())) {
                if (option.arity().max() == 0) {
                    words.add(option.longestName());
                } else {
                    option.originalStringValues().forEach(value -> words.addAll(List.of(option.longestName(), value)));
                }
            }
        }
        // A glob's wildcard stands for what a comment would alter or an option parser misread.
        words.addAll(List.of("--only", Checks.onAny(workload).title().replaceAll("[@\\p{Cc}]|^-", "?")));
        return words.stream().map(RepeatCommand::quoted).collect(Collectors.joining(" "));
    }

    private static String quoted(String word) {
        return word.matches("[\\w./,:+%-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
