import { useEffect, useRef } from "react";
import UPlot from "uplot";
import "uplot/dist/uPlot.min.css";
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

/** Room for a vertical axis's longest label. */
export function fitLabels(_: UPlot, labels: string[] | null): number {
  return 16 + 6.5 * Math.max(4, ...(labels ?? []).map((label) => label.length));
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
