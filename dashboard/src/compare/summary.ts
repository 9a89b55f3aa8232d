import type { ComparisonRow, Report, Verdict } from "../api/types";
import { counted, differs, interval, inWords, quantity, ratio, spread } from "../format/numbers";
import { markdownText, shortCommit } from "../format/text";

export const VERDICTS: Verdict[] = ["slower", "faster", "equivalent", "inconclusive", "not comparable"];

export const SIDES = { base: "the base", head: "the head", both: "both sides" };

export function tally(rows: ComparisonRow[]): [Verdict, number][] {
  return VERDICTS.map((verdict): [Verdict, number] => [
    verdict,
    rows.filter((row) => row.verdict === verdict).length,
  ]).filter(([, found]) => found > 0);
}

const sizeOf = ({ ratio = 1 }: ComparisonRow) => Math.max(ratio, 1 / ratio);

/** The smallest and the largest factor among the rows that have a verdict. */
export function extent(rows: ComparisonRow[], verdict: Verdict): [number, number] | undefined {
  const sizes = rows
    .filter((row) => row.verdict === verdict)
    .map(sizeOf)
    .sort((a, b) => a - b);
  const [least, most] = [sizes[0], sizes.at(-1)];
  return least === undefined || most === undefined ? undefined : [least, most];
}

const BY_CONCERN: Verdict[] = ["slower", "faster", "inconclusive", "not comparable", "equivalent"];

/** What needs a look comes first: by verdict, and then by size. */
export function byConcern(a: ComparisonRow, b: ComparisonRow): number {
  return BY_CONCERN.indexOf(a.verdict) - BY_CONCERN.indexOf(b.verdict) || sizeOf(b) - sizeOf(a);
}

/** The answer in one sentence. It never calls the head as fast as the base while something is unsettled. */
export function headline(report: Pick<Report, "comparisons" | "failures">): string {
  const rows = report.comparisons.filter((row) => row.primary);
  const failed = new Set(report.failures.map(({ suite, benchmark }) => JSON.stringify([suite, benchmark]))).size;
  const failures = failed ? ` ${counted(failed, "workload")} failed.` : "";
  const [only] = rows;
  if (!only) {
    return failures.trim() || "Nothing could be compared.";
  }
  const counts = tally(rows);
  const noun = new Set(rows.map((row) => row.workload)).size === rows.length ? "workload" : "comparison";
  const all = rows.length === 1 ? "" : ` on all ${counted(rows.length, failed ? `compared ${noun}` : noun)}`;
  if (counts.length === 1) {
    const words = rows.length === 1 ? inWords(only.verdict, only.ratio, only.metric) : only.verdict;
    const sentence = {
      faster: `Head is ${words} than base`,
      slower: `Head is ${words} than base`,
      equivalent: "Head is equivalent to base",
      inconclusive: "The result is inconclusive",
      "not comparable": "Head and base are not comparable",
    }[only.verdict];
    return `${sentence}${all}.${failures}`;
  }
  const moved = counts.filter(([verdict]) => differs(verdict));
  const rest = counts.filter(([verdict]) => !differs(verdict));
  const opening = moved.length
    ? `Head is ${moved.map(([verdict, found]) => `${verdict} on ${found}`).join(" and ")} of ${counted(rows.length, noun)}`
    : `No difference was shown on ${counted(rows.length, noun)}`;
  const closing = rest.map(([verdict, found]) => `${found} ${found === 1 ? "is" : "are"} ${verdict}`).join(", ");
  return `${opening}${closing && "; "}${closing}.${failures}`;
}

/** Whether the head fails where the base does not fail at all, not even in another way. */
export function isNewFailure({ suite, benchmark, side }: Report["failures"][number], all: Report["failures"]): boolean {
  return (
    side === "head" &&
    !all.some((other) => other.suite === suite && other.benchmark === benchmark && other.side !== "head")
  );
}

export function level(value: number | undefined, row: ComparisonRow): string {
  return value === undefined ? "–" : quantity(value, row.metric.unit);
}

/** @param rows those that the reader has left in view */
export function asMarkdown(report: Report, rows: ComparisonRow[], link: string): string {
  const line = (cells: string[]) => `| ${cells.map(markdownText).join(" | ")} |`;
  const floors = rows.some(({ floor }) => floor !== undefined);
  const revision = (id: number, label: string) => {
    const run = report.runs.find((each) => each.id === id);
    return run ? `${label} at ${shortCommit(run.commit)}` : label;
  };
  const remarks = [
    ...report.failures.map(
      ({ benchmark, target, side, message }) => `${benchmark} failed on ${side ? SIDES[side] : target}: ${message}`,
    ),
    ...report.missing.map(
      ({ benchmark, absentFrom, side }) => `${benchmark} is missing from ${side ? SIDES[side] : absentFrom}`,
    ),
    ...report.notes,
  ];
  return [
    `**${headline(report)}**`,
    "",
    line([
      "Workload",
      "Base",
      "Head",
      "Base level",
      "Head level",
      "Head ÷ base",
      "99 % interval",
      "Verdict",
      ...(floors ? ["Noise floor"] : []),
    ]),
    `| --- | --- | --- | ---: | ---: | ---: | --- | --- |${floors ? " ---: |" : ""}`,
    ...rows.map((row) =>
      line([
        row.primary ? row.benchmark : `${row.benchmark} (${row.metric.name})`,
        revision(row.baseRun, row.base),
        revision(row.headRun, row.head),
        level(row.baseLevel, row),
        level(row.headLevel, row),
        row.ratio === undefined ? "–" : ratio(row.ratio),
        interval(row.low, row.high) ?? "–",
        inWords(row.verdict, row.ratio, row.metric),
        ...(floors ? [row.floor === undefined ? "–" : spread(row.floor)] : []),
      ]),
    ),
    "",
    ...(remarks.length ? [...remarks.map((remark) => `- ${markdownText(remark)}`), ""] : []),
    `[Open in Ablate](<${link}>)`,
    "",
  ].join("\n");
}
