import { expect, test } from "vitest";
import { align } from "./align";

const point = (position: number, level: number, breakBefore?: string) => ({
  position,
  level,
  commit: `c${position}`,
  breakBefore,
});

test("a line passes over a commit that it lacks, and stops at its own break alone", () => {
  const { positions, lines } = align([
    { points: [point(0, 1), point(2, 2), point(10, 9, "the workload changed")] },
    { points: [point(1, 5), point(10, 6)] },
  ]);
  expect(positions).toEqual([0, 1, 2, 9.5, 10]);
  expect(lines.map(({ levels }) => levels)).toStrictEqual([
    [1, undefined, 2, null, 9],
    [undefined, 5, undefined, undefined, 6],
  ]);
});
