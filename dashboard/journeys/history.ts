// A history with known steps, for tests alone.
import { expect } from "@playwright/test";
import { createHash } from "node:crypto";
import { call } from "./harness";

export const AWKWARD = `=a b/[c], "d" 100% <script>alert(1)</script> | #&+`;
export const BRANCH = `fix/a,b "c" 50%&<i>+#1`;
export const COMMITS = 16;
export const STEP = 8;

export const commit = (name: number | string) => createHash("sha1").update(String(name)).digest("hex");

export interface Workload {
  name: string;
  level: number;
  version?: string;
  throughput?: boolean;
  fails?: boolean;
}

function resultOf({ name, level, version = "1", throughput, fails }: Workload, seed: string) {
  const jitter = (salt: string) => 1 + (parseInt(commit(seed + name + salt).slice(0, 4), 16) / 0xffff - 0.5) * 0.02;
  const observations = Array.from({ length: 10 }, (_, round) => {
    const values = [0, 1, 2, 3].map((slice) => level * jitter(`${round}`) * jitter(`${round}.${slice}`));
    const mean = values.reduce((a, b) => a + b) / values.length;
    return {
      round,
      mean,
      count: values.length,
      values,
      warmups: [3, 1.6, 1.1].map((slow) => slow * mean),
      unsettled: false,
    };
  });
  const metric = throughput
    ? { name: "throughput", unit: "ops/s", direction: "HIGHER_IS_BETTER" }
    : { name: "time", unit: "ms", direction: "LOWER_IS_BETTER" };
  return {
    workload: { suite: "fixture", name, parameters: {}, version },
    measurements: fails ? [] : [{ metric, observations }],
    failure: fails
      ? {
          message: "ValueError: <b>broken</b>",
          traceback: 'Traceback (most recent call last):\n  File "<statement>", line 1\nValueError: <b>broken</b>',
        }
      : undefined,
  };
}

export function runOf(workloads: Workload[], seed: string, cpu = "Test CPU") {
  return {
    target: { label: "python", switches: [] },
    machine: { cpu, cores: 4 },
    metadata: {},
    workloads: workloads.map((each) => resultOf(each, seed)),
  };
}

export const fileOf = (runs: unknown[]) => ({ format: "ablate-results", version: 1, runs });

export async function upload(
  project: string,
  at: { branch: string; commit: string; parent?: string },
  workloads: Workload[],
  cpu?: string,
) {
  await call(
    "POST",
    `${project}/runs?${new URLSearchParams(at).toString()}`,
    fileOf([runOf(workloads, at.commit, cpu)]),
  );
}

/** On main, AWKWARD gets 1.5× slower at STEP and `edited` changes its text. BRANCH leaves main just before its tip. */
export async function uploadHistory(project: string) {
  for (let index = 0; index < COMMITS; index++) {
    await upload(project, { branch: "main", commit: commit(index), ...(index > 0 && { parent: commit(index - 1) }) }, [
      { name: AWKWARD, level: index < STEP ? 2 : 3 },
      { name: "steady", level: 0.00004 },
      { name: "edited", level: index < 5 ? 10 : 20, version: index < 5 ? "1" : "2" },
      { name: "requests", level: 5000, throughput: true },
      { name: "fragile", level: 1200 },
      { name: "removed", level: 1 },
    ]);
  }
  await upload(project, { branch: BRANCH, commit: commit("side"), parent: commit(COMMITS - 2) }, [
    { name: AWKWARD, level: 6 },
    { name: "steady", level: 0.00004 },
    { name: "edited", level: 20, version: "3" },
    { name: "requests", level: 7500, throughput: true },
    { name: "fragile", level: 1200, fails: true },
  ]);
  await expect.poll(() => call("GET", `${project}/changes`)).toMatchObject({ settled: true, total: 1 });
}
