import { Ban, CircleCheck, CircleX, Clock, LoaderCircle, TriangleAlert } from "lucide-react";
import { Link } from "react-router";
import { isActive, useRunners } from "../api/queries";
import type { Job } from "../api/types";
import { counted } from "../format/numbers";
import { usePageAddress } from "../shell/project";
import { Notice } from "../ui/states";

const STATES = {
  queued: [Clock, "plain"],
  running: [LoaderCircle, "running"],
  done: [CircleCheck, "faster"],
  failed: [CircleX, "slower"],
  cancelled: [Ban, "plain"],
} as const;

export const JOB_STATES = Object.keys(STATES) as Job["state"][];

export function JobState({ job }: { job: Job }) {
  if (job.state === "done" && job.failedWorkloads > 0) {
    return (
      <span className="badge warning">
        <TriangleAlert />
        done, {counted(job.failedWorkloads, "failure")}
      </span>
    );
  }
  const [Icon, tone] = STATES[job.state];
  return (
    <span className={`badge ${tone}`}>
      <Icon />
      {job.state}
    </span>
  );
}

export function JobProgress({ job }: { job: Job }) {
  const { done = 0, total = 0, activity = "Starting" } = job.progress ?? {};
  if (!isActive(job)) {
    return null;
  }
  return (
    <div className="card padded progress">
      <div className="spread">
        <span>{job.state === "queued" ? "Waiting for a runner" : activity}</span>
        {job.state === "running" && total > 0 && (
          <span className="muted nowrap">
            {done} of {counted(total, "workload")}
          </span>
        )}
      </div>
      <div
        className="track"
        role="progressbar"
        aria-label="Progress"
        aria-valuemax={total || undefined}
        aria-valuenow={total ? done : undefined}
      >
        <i style={{ width: `${total ? (100 * done) / total : 0}%` }} />
        {job.state === "running" && <i className="working" style={{ width: `${100 / (total || 1)}%` }} />}
      </div>
      {job.state === "queued" && <NoRunner job={job} />}
    </div>
  );
}

function NoRunner({ job }: { job: Job }) {
  const to = usePageAddress();
  const runners = useRunners().data;
  const canRun = runners?.some(({ online, labels }) => online && job.labels.every((label) => labels.includes(label)));
  return (
    canRun === false && (
      <Notice tone="warning">
        No <Link to={to("runners")}>runner</Link> {job.labels.length > 0 && `with the labels ${job.labels.join(", ")} `}
        is online. The job starts as soon as one is.
      </Notice>
    )
  );
}
