const WHOLE_UP_TO = 60;
const CONTEXT = 2;

/** The numbers of the lines worth showing: all of a short text, and of a long one those near a marked line. */
export function linesAround(marked: number[], count: number): number[] {
  const all = Array.from({ length: count }, (_, index) => index + 1);
  return count <= WHOLE_UP_TO ? all : all.filter((line) => marked.some((mark) => Math.abs(mark - line) <= CONTEXT));
}
