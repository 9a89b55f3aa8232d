import { Play } from "lucide-react";
import { useMay, useSource } from "../api/queries";
import { useQueueJob } from "../jobs/queueing";
import { ErrorNotice } from "../ui/states";

/** Queues a job that builds a head and its merge base from the project's repository, measured before or not. */
export function MeasureBranch({ head, base }: { head?: string; base?: string }) {
  const mayRun = useMay("run");
  const hasRepository = Boolean(useSource().data);
  const { mutation, queue } = useQueueJob();
  return (
    mayRun &&
    hasRepository &&
    head !== undefined && (
      <>
        <ErrorNotice error={mutation.error} />
        <button disabled={mutation.isPending} onClick={() => queue({ task: { git: { head, base } } })}>
          <Play /> Measure beside its merge base
        </button>
      </>
    )
  );
}
