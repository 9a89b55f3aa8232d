/** The picture is linear up to about this change and logarithmic past it, so that 3 % and 30× both show. */
const KNEE = 0.12;
const NARROWEST = 1.12;
const MARKS = [1.05, 1.1, 1.25, 1.5, 2, 3, 5, 10, 100, 1000];
const HALF_WIDTH = 46;
const MARK_GAP = 17;

export interface RatioScale {
  /** Where a ratio lies, in percent of the width; 1 is in the middle, and one beyond the scale is at its edge. */
  place: (ratio: number) => number;
  /** Factors above 1 that are far enough apart to be labelled on both sides. */
  marks: number[];
}

const stretch = (ratio: number) => Math.asinh(Math.log(ratio) / KNEE);

export function ratioScale(ratios: number[]): RatioScale {
  const reach = ratios.reduce((most, ratio) => Math.max(most, Math.abs(stretch(ratio))), stretch(NARROWEST));
  const offset = (ratio: number) => (stretch(ratio) / reach) * HALF_WIDTH;
  const marks: number[] = [];
  for (const mark of MARKS) {
    if (offset(mark) <= HALF_WIDTH && offset(mark) - offset(marks.at(-1) ?? 1) >= MARK_GAP) marks.push(mark);
  }
  return { place: (ratio) => 50 + Math.max(-50, Math.min(50, offset(ratio))), marks };
}
