import { useMemo } from "react";
import { Link } from "react-router";
import { api } from "../api/client";
import { useProjectPath } from "../api/queries";
import type { Schemas } from "../api/types";
import { distinct, machineName } from "../format/text";
import { usePageAddress } from "../shell/project";
import { Legend, TimelineChart } from "../timeline/TimelineChart";
import { Card } from "../ui/layout";

export function useTrend() {
  return api.useQuery("get", "/api/v1/projects/{project}/trend", { params: { path: useProjectPath() } });
}

export function Trend({ trend }: { trend: Schemas["Trend"] }) {
  const to = usePageAddress();
  const lines = useMemo(() => {
    const machines = distinct(trend.lines.map(({ machine }) => machine)).length > 1;
    return trend.lines.map(({ suite, target, machine, points }) => ({
      name: [suite, target, machines && machineName(machine)].filter(Boolean).join(" · "),
      points: points.map((point) => ({ ...point, level: point.cost })),
    }));
  }, [trend]);
  return (
    <Card
      title={`Trend on ${trend.branch}`}
      lead="The geometric mean of each suite's cost, against the first commit shown. Lower is better."
      actions={<Link to={to("timeline")}>Every workload</Link>}
    >
      <TimelineChart label={`Trend of each suite on ${trend.branch}`} lines={lines} unit="×" height={220} />
      <Legend lines={lines} />
    </Card>
  );
}
