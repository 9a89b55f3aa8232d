import { Link } from "react-router";
import { api } from "../api/client";
import { useProjectPath, useWorkloadResult } from "../api/queries";
import type { Change } from "../api/types";
import { usePageAddress } from "../shell/project";
import { MovedCounters } from "../specialization/MovedCounters";
import { Loaded } from "../ui/states";

/** What moved with a change, where the runs on both of its sides have counters. */
export function ChangeCounters({ change: { previousRun, run, workload } }: { change: Change }) {
  const to = usePageAddress();
  const sides = [useWorkloadResult(previousRun, workload), useWorkloadResult(run, workload)];
  const enabled = sides.every(({ data }) => data?.counters);
  const report = api.useQuery(
    "get",
    "/api/v1/projects/{project}/counter-comparison",
    { params: { path: useProjectPath(), query: { baseRun: previousRun, headRun: run, workload } } },
    { enabled },
  );
  return (
    enabled && (
      <div>
        <h3>
          Counters <Link to={to("specialization", { base: previousRun, run, workload })}>See why</Link>
        </h3>
        <Loaded query={report}>{({ difference }) => <MovedCounters difference={difference} most={3} />}</Loaded>
      </div>
    )
  );
}
