package dev.ablate.cli.results;

import dev.ablate.results.model.Direction;
import dev.ablate.results.report.Block;
import dev.ablate.results.report.Report;
import dev.ablate.results.stats.Interval;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A page as aligned text, with a small picture of each interval. */
public final class Terminal {
    /** Cells on each side of the picture's centre, which is no change. */
    private static final int REACH = 8;

    /** The picture is linear up to about this change and logarithmic past it, so that 3 % and 3× both show. */
    private static final double KNEE = 0.02;

    private static final double CELLS_PER_FOLD = 1.5;
    private static final String LEGEND = "better  ┊   worse";

    private static final String BOLD = "1";
    private static final String FAINT = "2";
    private static final String RED = "31";
    private static final String GREEN = "32";
    private static final String YELLOW = "33";

    private final boolean color;

    public Terminal(boolean color) {
        this.color = color;
    }

    public String render(List<Block> page) {
        return page.stream().map(this::block).collect(Collectors.joining("\n"));
    }

    private String block(Block block) {
        if (block instanceof Block.Heading heading) {
            return styled(printable(heading.text()), BOLD) + "\n";
        }
        if (block instanceof Block.Lines lines) {
            return lines.lines().stream().map(line -> printable(line) + "\n").collect(Collectors.joining());
        }
        if (block instanceof Block.Verbatim verbatim) {
            return verbatim.text()
                    .stripTrailing()
                    .lines()
                    .map(line -> "  " + printable(line.replace("\t", "    ")) + "\n")
                    .collect(Collectors.joining());
        }
        if (block instanceof Block.Fold fold) {
            return render(Stream.concat(Stream.<Block>of(new Block.Heading(fold.title())), fold.blocks().stream())
                    .toList());
        }
        return table((Block.Table) block);
    }

    private String table(Block.Table table) {
        List<Block.Column> columns = table.columns();
        int[] widths =
                columns.stream().mapToInt(column -> width(column.title())).toArray();
        for (Block.Row row : table.rows()) {
            Arrays.setAll(
                    widths, i -> Math.max(widths[i], width(printable(row.cells().get(i)))));
        }
        boolean pictured =
                table.rows().stream().anyMatch(row -> !picture(row.compared()).isEmpty());
        String header =
                line(columns.stream().map(Block.Column::title).toList(), columns, widths) + (pictured ? LEGEND : "");
        StringBuilder text = new StringBuilder(styled(header.stripTrailing(), FAINT)).append('\n');
        for (Block.Row row : table.rows()) {
            String line = line(row.cells(), columns, widths) + picture(row.compared());
            text.append(styled(line.stripTrailing(), style(row.compared()))).append('\n');
        }
        return text.toString();
    }

    private static String line(List<String> cells, List<Block.Column> columns, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < widths.length; i++) {
            String cell = printable(cells.get(i));
            String padding = " ".repeat(widths[i] - width(cell));
            line.append(columns.get(i).numeric() ? padding + cell : cell + padding)
                    .append("  ");
        }
        return line.toString();
    }

    private static String picture(Report.@Nullable Row row) {
        if (row == null || row.metric().direction() == Direction.UNKNOWN) {
            return "";
        }
        Interval interval = row.comparison().interval();
        Double ratio = row.comparison().ratio();
        if (interval == null || ratio == null) {
            return "";
        }
        int sign = row.metric().direction() == Direction.LOWER_IS_BETTER ? 1 : -1;
        int one = cell(interval.low(), sign);
        int other = cell(interval.high(), sign);
        char[] cells = " ".repeat(2 * REACH + 1).toCharArray();
        Arrays.fill(cells, Math.min(one, other), Math.max(one, other) + 1, '─');
        cells[REACH] = interval.contains(1) ? '┼' : '┊';
        cells[cell(ratio, sign)] = '●';
        return new String(cells);
    }

    private static int cell(double ratio, int sign) {
        double change = sign * Math.log(ratio) / KNEE;
        double folds = Math.log(Math.abs(change) + Math.hypot(change, 1));
        return REACH + (int) (Math.signum(change) * Math.min(REACH, Math.rint(CELLS_PER_FOLD * folds)));
    }

    private static String style(Report.@Nullable Row row) {
        if (row == null) {
            return "";
        }
        return switch (row.comparison().verdict()) {
            case FASTER -> GREEN;
            case SLOWER -> RED;
            case NOT_COMPARABLE -> YELLOW;
            case EQUIVALENT, INCONCLUSIVE -> "";
        };
    }

    private String styled(String text, String style) {
        return color && !style.isEmpty() ? "\u001b[" + style + "m" + text + "\u001b[0m" : text;
    }

    /** A name from a file must not move the cursor or break a row. */
    private static String printable(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(point -> {
            if (Character.isISOControl(point)) {
                safe.append(point == '\n' ? "\\n" : String.format("\\x%02x", point));
            } else {
                safe.appendCodePoint(point);
            }
        });
        return safe.toString();
    }

    private static int width(String text) {
        return text.codePoints().map(Terminal::columnsOf).sum();
    }

    private static int columnsOf(int point) {
        if (Character.getType(point) == Character.NON_SPACING_MARK) {
            return 0;
        }
        return switch (Character.UnicodeScript.of(point)) {
            case HAN, HIRAGANA, KATAKANA, HANGUL -> 2;
            default -> 1;
        };
    }
}
