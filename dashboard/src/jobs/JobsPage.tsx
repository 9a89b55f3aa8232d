import { ListChecks, Plus } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { api } from "../api/client";
import { POLL, useMay, useProjectPath } from "../api/queries";
import type { Job, JobTarget } from "../api/types";
import { usePageAddress } from "../shell/project";
import { Targets } from "../try/Targets";
import { useAddress } from "../ui/address";
import { Field, Form } from "../ui/forms";
import { Card, Page, Pager, usePage } from "../ui/layout";
import { Empty, Loaded } from "../ui/states";
import { Table } from "../ui/Table";
import { Time } from "../ui/values";
import { timeTaken } from "./JobPage";
import { BudgetField, SuiteFields, useQueueJob } from "./queueing";
import { JOB_STATES, JobState } from "./status";

const PAGE_SIZE = 50;

export function JobsPage() {
  const address = useAddress();
  const mayRun = useMay("run");
  const query = { state: address.oneOf("state", JOB_STATES), page: usePage(), size: PAGE_SIZE };
  const jobs = api.useQuery(
    "get",
    "/api/v1/projects/{project}/jobs",
    { params: { path: useProjectPath(), query } },
    { refetchInterval: POLL.list },
  );
  const isAdding = mayRun && address.text("new") !== undefined;
  return (
    <Page
      title="Jobs"
      lead="A job waits in the queue until a runner takes it."
      actions={
        mayRun &&
        !isAdding && (
          <button className="primary" onClick={() => address.update({ new: 1 })}>
            <Plus /> New job
          </button>
        )
      }
    >
      {isAdding && <NewJob close={() => address.update({ new: undefined })} />}
      <Card flush>
        <div className="toolbar">
          <div className="segments" role="group" aria-label="State">
            {[undefined, ...JOB_STATES].map((state) => (
              <button
                key={state ?? ""}
                aria-pressed={state === query.state}
                onClick={() => address.update({ state, page: undefined })}
              >
                {state ?? "all"}
              </button>
            ))}
          </div>
        </div>
        <Loaded query={jobs}>
          {({ items, total }) => (
            <>
              {items.length > 0 ? (
                <JobsTable jobs={items} />
              ) : (
                <Empty icon={ListChecks} title={query.state ? `No job is ${query.state}` : "No jobs yet"} />
              )}
              <Pager total={total} size={PAGE_SIZE} noun="job" />
            </>
          )}
        </Loaded>
      </Card>
    </Page>
  );
}

export function JobsTable({ jobs }: { jobs: Job[] }) {
  const to = usePageAddress();
  return (
    <Table
      label="Jobs"
      rows={jobs}
      keyOf={({ id }) => id}
      columns={[
        { id: "id", header: "Job", className: "optional", cell: ({ id }) => <span className="muted">{id}</span> },
        {
          id: "title",
          header: "Title",
          className: "name",
          cell: ({ id, title, error, state, progress }) => (
            <>
              <Link to={to(`jobs/${id}`)}>{title}</Link>
              {error && <small className="bad">{error}</small>}
              {state === "running" && <small>{progress?.activity}</small>}
            </>
          ),
        },
        { id: "state", header: "State", cell: (job) => <JobState job={job} /> },
        { id: "by", header: "Queued by", className: "optional", cell: ({ createdBy }) => createdBy },
        { id: "at", header: "Queued", className: "optional", cell: ({ createdAt }) => <Time at={createdAt} /> },
        { id: "took", header: "Took", className: "number optional", cell: (job) => timeTaken(job) ?? "–" },
      ]}
    />
  );
}

function NewJob({ close }: { close: () => void }) {
  const { mutation, queue } = useQueueJob();
  const [targets, setTargets] = useState<JobTarget[]>([]);
  return (
    <Card title="New job" lead="Without targets, each workload runs on its own variants.">
      <Form
        action="Queue the job"
        mutation={mutation}
        beside={
          <button type="button" onClick={close}>
            Close
          </button>
        }
        onSubmit={(form) =>
          queue({
            task: {
              suite: form.text("suite"),
              only: form.text("only"),
              budgetSeconds: form.number("budget"),
              targets: targets.length ? targets : undefined,
            },
            labels: form.text("labels")?.split(/\s*,\s*/),
          })
        }
      >
        <div className="fields">
          <SuiteFields />
          <BudgetField />
          <Field label="Runner labels">
            <input name="labels" placeholder="Any runner" />
          </Field>
        </div>
        <Targets targets={targets} onChange={setTargets} fewest={0} />
      </Form>
    </Card>
  );
}
