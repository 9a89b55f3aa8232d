import type { Run } from "../api/types";
import { Table } from "../ui/Table";
import { Commit, Label, RunLink, Time } from "../ui/values";

export const UNSEALED = {
  open: "Its job is still adding workloads.",
  aside: "It was measured to be compared with, and is in no timeline.",
  abandoned: "Its attempt did not end well, so it is in no timeline.",
};

export function RunState({ run }: { run: Run }) {
  return (
    run.state !== "sealed" && (
      <span className={run.state === "aside" ? "badge" : "badge warning"} title={UNSEALED[run.state]}>
        {run.state}
      </span>
    )
  );
}

export function RunsTable({ runs }: { runs: Run[] }) {
  return (
    <Table
      label="Runs"
      rows={runs}
      keyOf={({ id }) => id}
      columns={[
        {
          id: "run",
          header: "Run",
          cell: (run) => (
            <>
              <RunLink id={run.id} /> <RunState run={run} />
            </>
          ),
        },
        { id: "target", header: "Target", className: "name", cell: ({ target }) => <Label>{target.label}</Label> },
        { id: "branch", header: "Branch", className: "optional", cell: ({ branch }) => branch },
        { id: "commit", header: "Commit", cell: (run) => <Commit {...run} /> },
        {
          id: "workloads",
          header: "Workloads",
          className: "number optional",
          cell: ({ workloads, failures }) => (
            <>
              {workloads}
              {failures > 0 && <small className="bad">{failures} failed</small>}
            </>
          ),
        },
        { id: "stored", header: "Stored", className: "optional", cell: ({ createdAt }) => <Time at={createdAt} /> },
      ]}
    />
  );
}
