import { expect, test } from "vitest";
import { linesAround } from "./excerpt";

test("a short text is shown whole", () => {
  expect(linesAround([], 3)).toEqual([1, 2, 3]);
});

test("a long text is cut down to its marked lines and their neighbours", () => {
  expect(linesAround([100, 1, 50, 51], 100)).toEqual([1, 2, 3, 48, 49, 50, 51, 52, 53, 98, 99, 100]);
});
