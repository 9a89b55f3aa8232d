import { useMemo } from "react";
import type { Change, Schemas } from "../api/types";
import { Loaded } from "../ui/states";
import { changeMarks, named, useTimeline, type TimelineQuery } from "./lines";
import { Legend, TimelineChart } from "./TimelineChart";

const RECENT = 100;
const AROUND_CHANGE = 25;

interface Props {
  workload: number;
  query: TimelineQuery;
  /** Shows the points around this change, and not the newest. */
  change?: Change;
  legend?: boolean;
  log?: boolean;
}

export function SmallTimeline({ workload, query, ...shown }: Props) {
  const timeline = useTimeline(workload, { last: shown.change ? undefined : RECENT, ...query });
  return <Loaded query={timeline}>{(data) => <Drawn timeline={data} {...shown} />}</Loaded>;
}

function Drawn({
  timeline,
  change,
  legend,
  log,
}: { timeline: Schemas["Timeline"] } & Omit<Props, "workload" | "query">) {
  const lines = useMemo(
    () =>
      named(timeline.lines).map((line) => {
        const at = line.points.findIndex(({ commit }) => commit === change?.commit);
        return at < 0
          ? line
          : { ...line, points: line.points.slice(Math.max(0, at - AROUND_CHANGE), at + AROUND_CHANGE) };
      }),
    [timeline, change],
  );
  const marks = useMemo(() => changeMarks(lines, change ? [change] : []), [lines, change]);
  if (lines.length === 0) {
    return <p className="muted">No run has entered this series yet.</p>;
  }
  return (
    <>
      <TimelineChart
        label={`History of ${timeline.benchmark}`}
        lines={lines}
        unit={timeline.metric.unit}
        height={change ? 200 : 150}
        marks={marks}
        log={log}
      />
      {legend && <Legend lines={lines} />}
    </>
  );
}
