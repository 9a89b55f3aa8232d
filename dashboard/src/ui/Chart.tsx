import { useEffect, useRef } from "react";
import UPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { ticks } from "../format/numbers";
import { useTheme } from "../shell/theme";

const SERIES_COLOURS = 6;
const DASHES = [[], [7, 4], [2, 3], [10, 3, 2, 3], [4, 4]];

/** A line differs from its neighbours in both colour and dashes. */
export function lineStyle(index: number) {
  return { colour: `--series-${index % SERIES_COLOURS}`, dash: DASHES[index % DASHES.length] ?? [] };
}

/** A canvas cannot use the style sheet's variables. */
export function cssValue(variable: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(variable).trim();
}

export function axis(own: UPlot.Axis): UPlot.Axis {
  return {
    stroke: cssValue("--muted"),
    font: `11px ${cssValue("--sans")}`,
    grid: { stroke: cssValue("--grid"), width: 1 },
    ticks: { show: false },
    ...own,
  };
}

/** @param bounds what lies beyond them is cut off */
export function valueScale(log = false, [lowest, highest] = [0, Infinity]): UPlot.Scale {
  return {
    // oxlint-disable-next-line typescript/no-unsafe-enum-assignment -- uPlot's enum has no run-time values
    distr: log ? 3 : 1,
    range: (_, least: number | null, most: number | null) =>
      least === null || most === null ? [1, 2] : padded(Math.max(least, lowest), Math.min(most, highest), log),
  };
}

export function valueAxis(unit: string, log = false): UPlot.Axis {
  return axis({
    size: (_, labels: string[] | null) => 16 + 6.5 * Math.max(4, ...(labels ?? []).map((label) => label.length)),
    space: 32,
    ...(log && { splits: logSplits, filter: (_, splits) => splits }),
    values: (_, splits) => ticks(splits, unit),
  });
}

/** The axis spans at least ±2 %, so that a steady series looks steady. */
function padded(least: number, most: number, log: boolean): [number, number] {
  if (log) {
    const room = Math.max(1.02, (most / least) ** 0.1);
    return [least / room, most * room];
  }
  const room = Math.max(most * 0.02, (most - least) * 0.1);
  return [Math.max(0, least - room), most + room];
}

/** uPlot's own are multiples of powers of ten, of which a narrow range holds none. */
function logSplits(_: UPlot, __: number, least: number, most: number): number[] {
  const digits = most / least > 1000 ? 1 : most / least > 1.5 ? 2 : 3;
  const even = [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => Number((least * (most / least) ** share).toPrecision(digits)));
  return [...new Set(even)].filter((value) => value >= least && value <= most);
}

export interface Plot {
  options: Omit<UPlot.Options, "width" | "height">;
  data: UPlot.AlignedData;
}

/** Draws afresh whenever `plot` or the theme changes, so keep `plot` stable. */
export function Chart({ label, height, plot }: { label: string; height: number; plot: () => Plot }) {
  const frame = useRef<HTMLDivElement>(null);
  const theme = useTheme();
  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const { options, data } = plot();
    const chart = new UPlot({ legend: { show: false }, ...options, width: element.clientWidth, height }, data, element);
    const sizes = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height }));
    sizes.observe(element);
    return () => {
      sizes.disconnect();
      chart.destroy();
    };
  }, [plot, height, theme]);
  return <div className="chart" ref={frame} role="img" aria-label={label} style={{ height }} />;
}

export function Swatch({ index }: { index: number }) {
  const { colour, dash } = lineStyle(index);
  return (
    <svg className="swatch" width={24} height={8} aria-hidden>
      <line x2={24} y1={4} y2={4} stroke={`var(${colour})`} strokeWidth={2} strokeDasharray={dash.join(" ")} />
    </svg>
  );
}
