import type { Report, Run, Schemas } from "../api/types";
import { counted, quantity } from "../format/numbers";
import { distinct, groupBy } from "../format/text";
import { Card } from "../ui/layout";
import { Table } from "../ui/Table";
import { Code, Commit, Label } from "../ui/values";
import { isNewFailure, SIDES } from "./summary";

function runsOn(report: Report, side: "baseRun" | "headRun"): Run[] {
  const ids = new Set(report.comparisons.map((row) => row[side]));
  return report.runs.filter(({ id }) => ids.has(id));
}

/** What base and head turned out to be. */
export function Sides({ report }: { report: Report }) {
  const [bases, heads] = [runsOn(report, "baseRun"), runsOn(report, "headRun")];
  const paired = distinct(report.comparisons.map((row) => row.paired));
  const oneCommit =
    distinct([...bases, ...heads].map(({ commit, dirty }) => `${commit} ${String(dirty)}`)).length === 1;
  return (
    <div className="sides">
      <span>
        <b>Base</b> <Targets runs={bases} /> {!oneCommit && <Revision runs={bases} />}
      </span>
      <span>
        <b>Head</b> <Targets runs={heads} /> {!oneCommit && <Revision runs={heads} />}
      </span>
      <span>
        {paired.length > 1 ? "Partly measured apart" : paired[0] ? "Measured side by side" : "Measured apart"}{" "}
        {oneCommit && <Revision runs={heads} />}
      </span>
    </div>
  );
}

function Targets({ runs }: { runs: Run[] }) {
  const [only, ...others] = distinct(runs.map(({ target }) => target.label));
  if (!only || others.length > 0) return "as named in each row";
  // A job from git gives this label to its base.
  return only !== "base" && <Label>{only}</Label>;
}

function Revision({ runs }: { runs: Run[] }) {
  const [run] = runs;
  return (
    run && (
      <>
        on {run.branch} at <Commit commit={run.commit} dirty={runs.some(({ dirty }) => dirty)} />
      </>
    )
  );
}

function hardwareOf({ hardware }: Schemas["MachineView"]): [string, string | undefined][] {
  return [
    ["Name", hardware.name],
    ["CPU", hardware.cpu],
    ["Cores", hardware.cores?.toString()],
    ["Memory", hardware.memoryBytes === undefined ? undefined : quantity(hardware.memoryBytes, "byte")],
    ["Architecture", hardware.architecture],
    ["System", hardware.os],
  ];
}

export function Machines({ report }: { report: Report }) {
  const [base] = runsOn(report, "baseRun");
  const head = runsOn(report, "headRun").find(({ machine }) => machine.key !== base?.machine.key);
  if (!base || !head) {
    return null;
  }
  const theirs = new Map(hardwareOf(head.machine));
  const rows = hardwareOf(base.machine)
    .map(([term, value]) => ({ term, base: value, head: theirs.get(term) }))
    .filter((row) => row.base ?? row.head);
  return (
    <Card flush title="Base and head ran on different machines" lead="Measure both on one machine to get a verdict.">
      <Table
        label="Machines"
        rows={rows}
        keyOf={(row) => row.term}
        columns={[
          {
            id: "term",
            header: "Machine",
            cell: (row) => (
              <>
                {row.term} {row.base !== row.head && <span className="badge warning">differs</span>}
              </>
            ),
          },
          { id: "base", header: "Base", cell: (row) => row.base ?? "not known" },
          { id: "head", header: "Head", cell: (row) => row.head ?? "not known" },
        ]}
      />
    </Card>
  );
}

/** Two commits share a target's label, so it alone does not say which side is meant. */
function Where({ target, side }: { target: string; side?: keyof typeof SIDES }) {
  return (
    <>
      {side && `${SIDES[side]}, `}
      <Label>{target}</Label>
    </>
  );
}

/** A workload that fails in the same way on several targets is shown once. */
export function Failures({ failures }: { failures: Report["failures"] }) {
  const groups = [
    ...groupBy(failures, (each) => JSON.stringify([each.suite, each.benchmark, each.message, each.traceback])),
  ];
  return (
    groups.length > 0 && (
      <Card flush title="Failures" lead="A workload that fails has no verdict.">
        <ul className="rows">
          {groups.map(([key, alike]) => (
            <li key={key} className="stack tight failure">
              <div>
                <strong>{alike[0]?.benchmark}</strong> <span className="muted">failed on</span>{" "}
                {alike.map(({ target, side }, index) => (
                  <span key={index}>
                    {index > 0 && " and "}
                    <Where target={target} side={side} />
                  </span>
                ))}{" "}
                {alike.every((each) => isNewFailure(each, failures)) && (
                  <span className="badge slower">new failure</span>
                )}
              </div>
              <div className="bad">{alike[0]?.message}</div>
              {alike[0]?.traceback && <Code>{alike[0].traceback}</Code>}
            </li>
          ))}
        </ul>
      </Card>
    )
  );
}

export function Missing({ missing }: { missing: Report["missing"] }) {
  return (
    missing.length > 0 && (
      <details className="card padded" open={missing.length <= 5}>
        <summary>{counted(missing.length, "workload is", "workloads are")} on one side only</summary>
        <ul>
          {missing.map(({ suite, benchmark, absentFrom, side }, index) => (
            <li key={index}>
              <span className="muted">{suite} / </span>
              {benchmark} <span className="muted">is missing from</span> <Where target={absentFrom} side={side} />
            </li>
          ))}
        </ul>
      </details>
    )
  );
}
