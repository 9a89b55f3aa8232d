import { AudioWaveform, Play } from "lucide-react";
import { Link } from "react-router";
import { useMay, useNoiseFloors, useSource, useWorkloads } from "../api/queries";
import { counted, spread } from "../format/numbers";
import { distinct, includesText, machineName } from "../format/text";
import { useQueueJob } from "../jobs/queueing";
import { usePageAddress, useProject } from "../shell/project";
import { useAddress } from "../ui/address";
import { Filter } from "../ui/forms";
import { Card, Page } from "../ui/layout";
import { Empty, ErrorNotice, Loaded } from "../ui/states";
import { Table } from "../ui/Table";
import { Bar, Label, RunLink } from "../ui/values";
import { floorRows, type FloorRow } from "./rows";

/** The server keeps this many pairs of builds for a floor. */
const FULL_SAMPLE = 5;

export function NoisePage() {
  const { mainBranch } = useProject();
  const mayRun = useMay("run");
  const hasRepository = Boolean(useSource().data);
  const { mutation, queue } = useQueueJob();
  const workloads = useWorkloads();
  const floors = useNoiseFloors();
  const rows = workloads.data && floors.data && floorRows(workloads.data, floors.data);
  return (
    <Page
      title="Noise"
      lead="How small a difference can be believed? Two builds of one commit differ too."
      actions={
        mayRun &&
        hasRepository && (
          <button
            className="primary"
            disabled={mutation.isPending}
            onClick={() => queue({ task: { git: { purpose: "twins", head: mainBranch } } })}
          >
            <Play /> Measure two builds
          </button>
        )
      }
    >
      <ErrorNotice error={mutation.error} />
      <Loaded query={{ ...(workloads.error ? workloads : floors), data: rows }}>
        {(all) => (all.some(({ measured }) => measured) ? <Floors all={all} /> : <NoFloor buildable={hasRepository} />)}
      </Loaded>
    </Page>
  );
}

function NoFloor({ buildable }: { buildable: boolean }) {
  const to = usePageAddress();
  return (
    <Empty
      icon={AudioWaveform}
      title="No noise floor has been measured"
      action={
        <Link className="button" to={to("schedules")}>
          Go to schedules
        </Link>
      }
    >
      {buildable
        ? "Measure two builds now, or let a schedule do it on each new tip."
        : "It takes a repository, so that a runner can build one commit twice."}
    </Empty>
  );
}

function Floors({ all }: { all: FloorRow[] }) {
  const to = usePageAddress();

  const wanted = useAddress().text("q") ?? "";
  const rows = all.filter(({ workload }) => includesText(`${workload.suite} ${workload.benchmark}`, wanted));
  const floors = all.flatMap(({ measured }) => measured ?? []);
  const highest = floors[0]?.floor ?? 0;
  const machines = distinct(floors.map(({ machine }) => machine)).length > 1;
  const unmeasured = all.length - floors.length;
  return (
    <Card
      flush
      title={
        <span className="headline">
          Builds of one commit differed by up to {spread(highest)}.
          {unmeasured > 0 && ` ${counted(unmeasured, "workload has", "workloads have")} no floor yet.`}
        </span>
      }
      lead="A difference between two commits that is no larger than its workload's floor is inconclusive."
    >
      <div className="toolbar">
        <Filter label="Filter workloads" />
      </div>
      {rows.length === 0 ? (
        <Empty title="No workload matches" />
      ) : (
        <Table
          label="Noise floors"
          noun="floor"
          rows={rows}
          keyOf={({ workload, measured }) => JSON.stringify([workload.id, measured?.target, measured?.machine])}
          columns={[
            {
              id: "workload",
              header: "Workload",
              className: "name",
              sortBy: ({ workload }) => workload.benchmark,
              cell: ({ workload, measured }) => (
                <>
                  <Link to={to("timeline", { workload: workload.id })}>{workload.benchmark}</Link>
                  <small>
                    {workload.suite}{" "}
                    {measured && (
                      <>
                        on <Label>{measured.target}</Label>
                      </>
                    )}
                    {machines && measured && `, ${machineName(measured.machine)}`}
                  </small>
                </>
              ),
            },
            {
              id: "floor",
              header: "Noise floor",
              className: "number",
              sortBy: ({ measured }) => measured?.floor,
              cell: ({ measured }) => (measured ? spread(measured.floor) : <span className="muted">not measured</span>),
            },
            {
              id: "bar",
              header: <span className="unseen">Against the highest</span>,
              className: "bars optional",
              cell: ({ measured }) => measured && <Bar share={highest && measured.floor / highest} />,
            },
            {
              id: "pairs",
              header: "Pairs of builds",
              className: "number",
              sortBy: ({ measured }) => measured?.samples,
              cell: ({ measured }) => `${measured?.samples ?? 0} of ${FULL_SAMPLE}`,
            },
            {
              id: "run",
              header: "Newest",
              className: "optional",
              cell: ({ measured }) => measured && <RunLink id={measured.run} />,
            },
          ]}
        />
      )}
      <p className="footnote">
        A floor is the largest difference in the last {FULL_SAMPLE} pairs of builds. With fewer pairs it is likely too
        low.
      </p>
    </Card>
  );
}
