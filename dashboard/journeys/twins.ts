// Stands in for a runner, so that a journey can have a noise floor of a known size.
import { call } from "./harness";
import { commit, COMMITS, fileOf, runOf, type Workload } from "./history";

/** Reports that two builds of the main branch's tip differ by `ratio` on the workload. */
export async function reportTwins(project: string, workload: Workload, ratio: number) {
  const name = project.replace("/projects/", "");
  const labels = ["stand-in"];
  await call("POST", `${project}/jobs`, { task: { git: { purpose: "twins", head: "main" } }, labels });
  const { secret } = await call<{ secret: string }>("POST", "/tokens", { name, role: "runner", project: name });
  const post = <T>(path: string, body?: unknown) => call<T>("POST", path, body, secret);
  const catalog = await call("GET", "/catalog");
  const { id } = await post<{ id: number }>("/runners", { name, labels, catalog, machine: {}, version: "0" });
  const { lease } = await post<{ lease: string }>(`/runners/${id}/leases`);

  const build = (label: string, level: number) => {
    const run = runOf([{ ...workload, level }], label);
    return {
      ...run,
      target: { ...run.target, label },
      revision: { commit: commit(COMMITS - 1), branch: "main", dirty: false },
      metadata: { "ablate.part": "twin" },
      workloads: run.workloads.map(({ measurements, ...result }) => ({
        ...result,
        base: "twin",
        measurements: measurements.map(({ metric, observations }) => ({
          metric,
          observations: observations.map((each) => ({ ...each, attempt: lease })),
        })),
      })),
    };
  };
  await post(
    `/leases/${lease}/results`,
    fileOf([build("twin", workload.level), build("python", workload.level * ratio)]),
  );
  await post(`/leases/${lease}/end`, { outcome: "done" });
}
