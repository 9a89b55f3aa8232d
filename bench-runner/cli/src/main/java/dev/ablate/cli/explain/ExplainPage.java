package dev.ablate.cli.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.ablate.cli.Console;
import dev.ablate.cli.explain.Explanation.Difference;
import dev.ablate.cli.explain.Explanation.Part;
import dev.ablate.cli.explain.Explanation.Side;
import dev.ablate.results.counters.FamilyTable.Family;
import dev.ablate.results.counters.GenericSites;
import dev.ablate.results.counters.GenericSites.Line;
import dev.ablate.results.counters.GenericSites.Reason;
import dev.ablate.results.counters.SiteTotals;
import dev.ablate.results.model.Site;
import dev.ablate.results.report.Block;
import dev.ablate.results.report.Block.Column;
import dev.ablate.results.report.Phrases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An explanation for a reader: each target's families, reasons and costliest lines, and then where two differ. */
final class ExplainPage {
    private final List<Block> page = new ArrayList<>();
    private final int top;
    private final Console console;

    private ExplainPage(int top, Console console) {
        this.top = top;
        this.console = console;
    }

    static List<Block> of(Explanation explanation, int top, Console console) {
        ExplainPage writer = new ExplainPage(top, console);
        for (Side side : explanation.sides()) {
            if (!side.parts().isEmpty()) {
                writer.add(side, explanation.compares() ? side.target() + ": " : "");
            }
        }
        if (explanation.compares()) {
            writer.addDifferences(explanation);
        }
        explanation
                .failures()
                .forEach(each -> writer.say(each.benchmark() + " failed on " + each.target() + ": "
                        + each.failure().message()));
        return writer.page;
    }

    private void add(Side side, String prefix) {
        List<Family> families = side.families().families();
        if (families.isEmpty()) {
            say(prefix + "No site was executed.");
            return;
        }
        if (SiteTotals.are(side.totals())) {
            page.add(new Block.Heading(prefix + "Executions of sites"));
            page.add(formShares(families));
            say("A site counts for the form that it ended with. Misses and reasons need a CPython built with"
                    + " --enable-pystats, or the VM as a second target.");
        } else {
            page.add(new Block.Heading(prefix + "Hit rates"));
            page.add(hitRates(families));
        }
        addReasons(side, families, prefix);
        addLines(side, prefix);
        long unread = side.totals().total(SiteTotals.UNREAD);
        if (unread > 0) {
            say(Phrases.plural(unread, "execution") + " are left out: their code was made anew for each run.");
        }
    }

    private static Block formShares(List<Family> families) {
        return new Block.Table(
                List.of(
                        Column.text("Family"),
                        Column.number("Executions"),
                        Column.number("Specialized"),
                        Column.number("Generic"),
                        Column.text("Busiest form")),
                families.stream()
                        .map(family -> Block.Row.of(
                                family.name(),
                                Phrases.count(family.executions()),
                                Phrases.share(1 - family.genericShare()),
                                Phrases.share(family.genericShare()),
                                family.forms().isEmpty()
                                        ? ""
                                        : family.forms().get(0).name()))
                        .toList());
    }

    private static Block hitRates(List<Family> families) {
        return new Block.Table(
                List.of(
                        Column.text("Family"),
                        Column.number("Executions"),
                        Column.number("Hit"),
                        Column.number("Miss"),
                        Column.number("Generic")),
                families.stream()
                        .map(family -> Block.Row.of(
                                family.name(),
                                Phrases.count(family.executions()),
                                Phrases.share(family.hitShare()),
                                Phrases.share(family.missShare()),
                                Phrases.share(family.genericShare())))
                        .toList());
    }

    /** A statistics build has failure kinds only for whole families, and only by attempts. */
    private void addReasons(Side side, List<Family> families, String prefix) {
        List<Site> sites = side.parts().stream()
                .flatMap(part -> part.counters().sites().stream())
                .toList();
        boolean bySite = sites.stream().anyMatch(site -> site.deferred() != null);
        List<Reason> reasons = bySite
                ? GenericSites.of(sites).reasons()
                : families.stream()
                        .flatMap(family -> family.failureKinds().stream()
                                .map(kind -> new Reason(family.name(), kind.name(), null, kind.count(), 0)))
                        .sorted(Comparator.comparingLong(reason -> -reason.generic()))
                        .toList();
        if (!reasons.isEmpty()) {
            page.add(new Block.Heading(prefix + "Top failure kinds"));
            page.add(new Block.Table(
                    List.of(
                            Column.text("Family"),
                            Column.text("Kind"),
                            Column.number(bySite ? "Generic executions" : "Failed attempts"),
                            Column.text("Meaning")),
                    reasons.stream()
                            .limit(top)
                            .map(reason -> Block.Row.of(
                                    reason.family(),
                                    reason.failure(),
                                    Phrases.count(reason.generic()),
                                    Reasons.meaning(reason.failure(), reason.switchedOff())))
                            .toList()));
        }
    }

    private void addLines(Side side, String prefix) {
        List<Map.Entry<Part, Line>> lines = side.parts().stream()
                .flatMap(part -> GenericSites.of(part.counters().sites()).lines().stream()
                        .map(line -> Map.entry(part, line)))
                .sorted(Comparator.comparingLong(line -> -line.getValue().generic()))
                .limit(top)
                .toList();
        if (lines.isEmpty()) {
            say(prefix
                    + (SiteTotals.are(side.totals())
                            ? "No busy site stayed generic."
                            : "No site missed or failed to specialize."));
            return;
        }
        page.add(new Block.Heading(prefix + "Lines with the most executions that were not specialized"));
        lines.forEach(line -> page.add(describe(line.getKey(), line.getValue())));
    }

    private Block describe(Part part, Line line) {
        List<String> text = new ArrayList<>();
        text.add(place(part.benchmark(), line.file(), line.line()) + " in " + line.function() + ": "
                + Phrases.count(line.generic()));
        source(part, line).ifPresent(code -> text.add("    " + code));
        line.sites().stream()
                .collect(groupingBy(Reasons::of, LinkedHashMap::new, counting()))
                .forEach((why, count) -> text.add("  " + why + (count > 1 ? " (" + count + " sites)" : "")));
        return new Block.Lines(text);
    }

    private void addDifferences(Explanation explanation) {
        List<Difference> differences = explanation.differences();
        if (differences.isEmpty()) {
            say("No site is decided differently, in the files that both targets ran.");
            return;
        }
        page.add(new Block.Heading(
                Phrases.plural(differences.size(), "site") + " decided differently, the busiest first"));
        page.add(new Block.Table(
                List.of(
                        Column.text("Place"),
                        Column.text("Family"),
                        Column.number("Executions"),
                        Column.text(explanation.sides().get(0).target()),
                        Column.text(explanation.sides().get(1).target())),
                differences.stream()
                        .limit(top)
                        .map(each -> Block.Row.of(
                                place(
                                        each.benchmark(),
                                        each.site().file(),
                                        each.site().line()),
                                each.site().family(),
                                Phrases.count(each.site().executions()),
                                decision(each.site().base()),
                                decision(each.site().head())))
                        .toList()));
    }

    private static String decision(@Nullable Site site) {
        if (site == null) {
            return "no site";
        }
        return Objects.requireNonNullElse(
                site.form(), site.failure() == null ? "generic" : "generic (" + site.failure() + ")");
    }

    private String place(@Nullable String benchmark, String file, int line) {
        String here = console.workingDirectory().toAbsolutePath() + "/";
        return (benchmark == null ? "" : benchmark + ", ")
                + (file.startsWith(here) ? file.substring(here.length()) : file) + ":" + line;
    }

    private Optional<String> source(Part part, Line line) {
        return Optional.ofNullable(part.counters().sources().get(line.file()))
                .or(() -> read(line.file()))
                .filter(text -> line.line() > 0)
                .flatMap(text -> text.lines().skip(line.line() - 1L).findFirst())
                .map(code -> code.replace('\t', ' ').strip().replaceFirst("^(.{110}).{2,}$", "$1…"));
    }

    private Optional<String> read(String name) {
        try {
            Path file = console.resolve(Path.of(name));
            return Files.isRegularFile(file)
                    ? Optional.of(new String(Files.readAllBytes(file), UTF_8))
                    : Optional.empty();
        } catch (IOException | InvalidPathException e) {
            return Optional.empty(); // code from exec() can have any name
        }
    }

    private void say(String sentence) {
        page.add(new Block.Lines(List.of(sentence)));
    }
}
