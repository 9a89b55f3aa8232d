import { expect, test } from "vitest";
import type { Workload } from "../api/types";
import { floorRows, type NoiseFloor } from "./rows";

const workload = (id: number) => ({ id, metrics: [{ name: "time" }, { name: "memory" }] }) as Workload;
const floor = (id: number, metric: string, size: number) => ({ workload: id, metric, floor: size }) as NoiseFloor;

test("every workload is listed, by its main metric's floor, and none is taken for 0", () => {
  const rows = floorRows([1, 2, 3].map(workload), [
    floor(1, "memory", 0.9),
    floor(2, "time", 0),
    floor(3, "time", 0.1),
  ]);
  expect(rows.map(({ workload, measured }) => [workload.id, measured?.floor])).toEqual([
    [3, 0.1],
    [2, 0],
    [1, undefined],
  ]);
});
