import { useDeferredValue, useMemo } from "react";
import type { ComparisonRow, Report } from "../api/types";
import { cost, counted, factor, interval, noise, percent, ratio } from "../format/numbers";
import { distinct, includesText } from "../format/text";
import { useAddress } from "../ui/address";
import { CopyButton, Filter, Toggle } from "../ui/forms";
import { Card } from "../ui/layout";
import { Empty, Notes } from "../ui/states";
import { Table, type Column } from "../ui/Table";
import { Label, VerdictBadge } from "../ui/values";
import { Failures, Machines, Missing, Sides } from "./caveats";
import { IntervalAxis, IntervalPlot, scaleFor } from "./IntervalPlot";
import { RowDetails } from "./RowDetails";
import { asMarkdown, headline, level, tally, VERDICTS } from "./summary";

const ROWS_ON_A_SCREEN = 12;

/** @param partial whether more workloads are to come */
export function ReportView({ report, partial }: { report: Report; partial?: boolean }) {
  const failures = <Failures failures={report.failures} />;
  const isLong = report.comparisons.filter((row) => row.primary).length > ROWS_ON_A_SCREEN;
  return (
    <>
      <Machines report={report} />
      {isLong && failures}
      {report.comparisons.length > 0 ? (
        <Comparisons report={report} partial={partial} />
      ) : (
        <Notes notes={report.notes} />
      )}
      {!isLong && failures}
      <Missing missing={report.missing} />
    </>
  );
}

function Comparisons({ report, partial }: { report: Report; partial?: boolean }) {
  const address = useAddress();
  const wanted = useDeferredValue(address.text("q") ?? "");
  const verdict = address.oneOf("verdict", VERDICTS);
  const allMetrics = address.text("metrics") === "all";
  const candidates = useMemo(() => report.comparisons.filter((row) => allMetrics || row.primary), [report, allMetrics]);
  const rows = useMemo(
    () =>
      candidates.filter(
        (row) => (verdict ?? row.verdict) === row.verdict && includesText(`${row.suite} ${row.benchmark}`, wanted),
      ),
    [candidates, verdict, wanted],
  );
  const columns = useMemo(() => columnsFor(candidates), [candidates]);
  // A lone row is the whole answer, so the reasons for its verdict are not hidden in it.
  const lone = candidates.length === 1 ? candidates[0] : undefined;
  const notes = [...(lone?.notes ?? []), ...report.notes];
  const isFiltered = verdict !== undefined || wanted !== "";
  return (
    <Card
      flush
      title={
        <span className="headline">
          {partial ? `So far, ${headline(report).replace(/^./, (first) => first.toLowerCase())}` : headline(report)}
        </span>
      }
      lead={<Sides report={report} />}
      actions={<CopyButton label="Copy as Markdown" text={() => asMarkdown(report, rows, location.href)} />}
    >
      {notes.length > 0 && (
        <div className="remarks">
          <Notes notes={notes} />
        </div>
      )}
      <div className="toolbar">
        {(candidates.length > 1 || isFiltered) && (
          <>
            <Filter label="Filter workloads" />
            <div className="segments" role="group" aria-label="Verdict">
              <button aria-pressed={!verdict} onClick={() => address.update({ verdict: undefined })}>
                all <b>{candidates.length}</b>
              </button>
              {tally(candidates).map(([each, found]) => (
                <button key={each} aria-pressed={verdict === each} onClick={() => address.update({ verdict: each })}>
                  {each} <b>{found}</b>
                </button>
              ))}
            </div>
          </>
        )}
        {report.comparisons.some((row) => !row.primary) && (
          <Toggle
            label="All metrics"
            checked={allMetrics}
            onChange={(on) => address.update({ metrics: on ? "all" : undefined })}
          />
        )}
      </div>
      {rows.length === 0 ? (
        <Empty
          title="No workload matches"
          action={<button onClick={() => address.update({ q: undefined, verdict: undefined })}>Show all</button>}
        />
      ) : (
        <Table
          label="Comparisons"
          className="comparisons"
          rows={rows}
          columns={columns}
          keyOf={(row) => `${row.workload}.${row.headRun}.${row.metric.name}`}
          details={{
            nameOf: (row) => row.benchmark,
            render: (row) => <RowDetails row={row} report={report} notes={lone ? [] : row.notes} />,
          }}
        />
      )}
      <div className="footnote">
        {report.means.map((mean) => (
          <p key={`${mean.base} ${mean.head}`}>
            Geometric mean of cost over {counted(mean.workloads, "common workload")}
            {report.means.length > 1 || candidates.some((row) => row.base !== mean.base) ? (
              <>
                , <Label>{mean.head}</Label> against <Label>{mean.base}</Label>
              </>
            ) : null}
            : <b>{ratio(mean.ratio)}</b>. It has no interval.
          </p>
        ))}
        <p>
          A ratio is head ÷ base, with its 99 % interval. Noise is the smallest difference that the interval could show.
        </p>
      </div>
    </Card>
  );
}

function columnsFor(rows: ComparisonRow[]): Column<ComparisonRow>[] {
  const scale = scaleFor(rows);
  const varies = (of: (row: ComparisonRow) => string) => distinct(rows.map(of)).length > 1;
  const [suites, bases, heads] = [varies((row) => row.suite), varies((row) => row.base), varies((row) => row.head)];
  const costOf = (row: ComparisonRow) => (row.ratio === undefined ? undefined : cost(row.ratio, row.metric));
  return [
    {
      id: "workload",
      header: "Workload",
      className: "name",
      sortBy: (row) => row.benchmark,
      cell: (row) => (
        <>
          {suites && <span className="muted">{row.suite} / </span>}
          <strong>{row.benchmark}</strong>
          {!row.primary && <span className="tag">{row.metric.name}</span>}
          {bases && (
            <small>
              base <Label>{row.base}</Label>
            </small>
          )}
          {heads && (
            <small>
              head <Label>{row.head}</Label>
            </small>
          )}
        </>
      ),
    },
    {
      id: "base",
      header: "Base",
      className: "number optional",
      sortBy: (row) => row.baseLevel,
      cell: (row) => level(row.baseLevel, row),
    },
    {
      id: "head",
      header: "Head",
      className: "number optional",
      sortBy: (row) => row.headLevel,
      cell: (row) => level(row.headLevel, row),
    },
    {
      id: "ratio",
      header: "Ratio",
      className: "number ratio",
      sortBy: costOf,
      cell: (row) => (
        <>
          {row.ratio === undefined ? "–" : ratio(row.ratio)}
          <small>{interval(row.low, row.high) ?? "no interval"}</small>
        </>
      ),
    },
    {
      id: "plot",
      header: <IntervalAxis scale={scale} />,
      className: "plot",
      cell: (row) => <IntervalPlot estimate={row} scale={scale} />,
    },
    {
      id: "verdict",
      header: "Verdict",
      className: "verdict",
      sortBy: (row) => VERDICTS.indexOf(row.verdict),
      cell: (row) => (
        <>
          <VerdictBadge verdict={row.verdict} ratio={row.ratio} metric={row.metric} />
          {row.notes.length > 0 && <small title={row.notes.join("\n")}>{counted(row.notes.length, "note")}</small>}
        </>
      ),
    },
    {
      id: "noise",
      header: "Noise",
      className: "number optional",
      sortBy: (row) => noise(row.low, row.high),
      cell: (row) => {
        const floor = noise(row.low, row.high);
        return floor === undefined ? "–" : floor < 1 ? `±${percent(floor)}` : factor(1 + floor);
      },
    },
  ];
}
