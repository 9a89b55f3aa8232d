import type { Schemas, Workload } from "../api/types";
import { groupBy } from "../format/text";

export type NoiseFloor = Schemas["NoiseFloor"];

export interface FloorRow {
  workload: Workload;
  /** Absent where no two builds have been compared. */
  measured?: NoiseFloor;
}

/** The floors of each workload's main metric, the highest first; then the workloads that have none. */
export function floorRows(workloads: Workload[], floors: NoiseFloor[]): FloorRow[] {
  const byWorkload = groupBy(floors, ({ workload }) => workload);
  return workloads
    .flatMap((workload): FloorRow[] => {
      const own = byWorkload.get(workload.id)?.filter(({ metric }) => metric === workload.metrics[0]?.name) ?? [];
      return own.length > 0 ? own.map((measured) => ({ workload, measured })) : [{ workload }];
    })
    .sort((a, b) => (b.measured?.floor ?? -1) - (a.measured?.floor ?? -1));
}
