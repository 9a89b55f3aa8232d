import { useCallback, useMemo, useState, type ReactNode } from "react";
import type UPlot from "uplot";
import { quantity } from "../format/numbers";
import { shortCommit } from "../format/text";
import { axis, Chart, cssValue, lineStyle, Swatch, valueAxis, valueScale, type Plot } from "../ui/Chart";
import { align, breakPosition, type Point } from "./align";

export interface Line<P extends Point> {
  name: string;
  points: P[];
}

/** A point that is pointed out: the first after a change, or one that the reader chose. */
export interface Mark {
  point: Point;
  kind: "worse" | "better" | "chosen";
}

interface Props<P extends Point> {
  label: string;
  lines: Line<P>[];
  unit: string;
  height: number;
  marks?: Mark[];
  log?: boolean;
  from?: number;
  to?: number;
  onZoom?: (from: number | undefined, to: number | undefined) => void;
  onPick?: (point: P) => void;
}

const REACH = 40;
const LABEL_WIDTH = 90;
const MOST_DOTS = 80;
const BAND_REACH = 1.5;

/** Every prop must be stable between renders, or the chart is drawn again. */
export function TimelineChart<P extends Point>({
  label,
  lines,
  unit,
  height,
  marks,
  log,
  from,
  to,
  onZoom,
  onPick,
}: Props<P>) {
  const [hover, setHover] = useState<Near<P>>();
  const aligned = useMemo(() => align(lines), [lines]);
  const plot = useCallback((): Plot => {
    // Where branches differ at a position, the axis names the first one's commit.
    const commits = new Map(
      lines.toReversed().flatMap(({ points }) => points.map(({ position, commit }) => [position, commit])),
    );
    const first = from ?? aligned.positions[0] ?? 0;
    const last = Math.max(first, to ?? aligned.positions.at(-1) ?? 0);
    const margin = Math.max(0.4, (last - first) * 0.015);
    const inView = aligned.positions.filter(
      (position) => commits.has(position) && position >= first && position <= last,
    );
    let near: Near<P> | undefined;
    let zoomed = false;
    return {
      data: [aligned.positions, ...aligned.lines.flatMap(({ levels, lows, highs }) => [levels, lows, highs])],
      options: {
        padding: [14, 24, 0, 0],
        scales: {
          x: { time: false, range: [first - margin, last + margin] },
          y: valueScale(log, bandBounds(lines)),
        },
        axes: [
          axis({
            size: 26,
            grid: { show: false },
            splits: (chart) => spaced(inView, chart),
            values: (_, splits) => splits.map((position) => shortCommit(commits.get(position) ?? "").slice(0, 12)),
          }),
          valueAxis(unit, log),
        ],
        series: [
          {},
          ...lines.flatMap((line, index): UPlot.Series[] => {
            const stroke = cssValue(lineStyle(index).colour);
            const edge = { stroke: "transparent", points: { show: false } };
            const show = inView.length <= MOST_DOTS || line.points.length < 3;
            return [
              {
                stroke,
                width: show ? 1.75 : 1.25,
                dash: lineStyle(index).dash,
                points: { show, size: 5, fill: stroke },
              },
              edge,
              edge,
            ];
          }),
        ],
        bands: lines.map((_, index) => ({
          series: [3 * index + 3, 3 * index + 2],
          fill: `color-mix(in srgb, ${cssValue(lineStyle(index).colour)} 14%, transparent)`,
        })),
        cursor: {
          x: false,
          y: false,
          points: { show: false },
          drag: { x: Boolean(onZoom), y: false, setScale: false, dist: 8 },
        },
        hooks: {
          draw: [(chart) => annotate(chart, lines, marks ?? [])],
          setCursor: [(chart) => setHover((near = nearest(chart, lines)))],
          setSelect: [
            (chart) => {
              const { left, width } = chart.select;
              zoomed = width > 0;
              if (zoomed)
                onZoom?.(
                  Math.max(0, Math.floor(chart.posToVal(left, "x"))),
                  Math.ceil(chart.posToVal(left + width, "x")),
                );
            },
          ],
          ready: [
            ({ over }) => {
              over.addEventListener("click", () => near && !zoomed && onPick?.(near.point));
              over.addEventListener("dblclick", () => onZoom?.(undefined, undefined));
            },
          ],
        },
      },
    };
  }, [aligned, lines, unit, marks, log, from, to, onZoom, onPick]);
  return (
    <div className={onPick && hover ? "timeline picks" : "timeline"}>
      <Chart label={label} height={height} plot={plot} />
      {hover && <Tooltip near={hover} unit={unit} />}
    </div>
  );
}

/** One run with a vast interval must not flatten the line. */
function bandBounds(lines: Line<Point>[]): [number, number] {
  const levels = lines.flatMap(({ points }) => points.map(({ level }) => level));
  return [
    levels.reduce((a, b) => Math.min(a, b), Infinity) / BAND_REACH,
    levels.reduce((a, b) => Math.max(a, b), 0) * BAND_REACH,
  ];
}

function Tooltip({ near: { line, point, x, y, onRight }, unit }: { near: Near<Point>; unit: string }) {
  return (
    <div className="hover" style={{ left: x, top: y }} aria-hidden>
      <div className={onRight ? "tooltip to-left" : "tooltip"}>
        <strong>{quantity(point.level, unit)}</strong> at <code>{shortCommit(point.commit)}</code>
        {point.low !== undefined && point.high !== undefined && (
          <small>
            {quantity(point.low, unit)} to {quantity(point.high, unit)}
          </small>
        )}
        <small>{line}</small>
        {point.breakBefore && <small>Break: {point.breakBefore}</small>}
      </div>
    </div>
  );
}

export function Legend({ lines, children }: { lines: { name: string }[]; children?: ReactNode }) {
  return (
    <div className="legend">
      {lines.map(({ name }, index) => (
        <span key={index}>
          <Swatch index={index} /> {name}
        </span>
      ))}
      {children}
    </div>
  );
}

interface Near<P> {
  line: string;
  point: P;
  x: number;
  y: number;
  onRight: boolean;
}

function nearest<P extends Point>(chart: UPlot, lines: Line<P>[]): Near<P> | undefined {
  const { left = -1, top = -1 } = chart.cursor;
  const { offsetLeft, offsetTop, clientWidth } = chart.over;
  let found: Near<P> | undefined;
  let least = REACH;
  for (const { name, points } of left < 0 ? [] : lines) {
    for (const point of points) {
      const x = chart.valToPos(point.position, "x");
      if (Math.abs(x - left) >= least || x < 0 || x > clientWidth) continue;
      const y = chart.valToPos(point.level, "y");
      const distance = Math.hypot(x - left, y - top);
      if (distance < least) {
        least = distance;
        found = { line: name, point, x: x + offsetLeft, y: y + offsetTop, onRight: x > clientWidth / 2 };
      }
    }
  }
  return found;
}

function spaced(positions: number[], chart: UPlot): number[] {
  const { min = 0, max = 1 } = chart.scales.x ?? {};
  const gap = ((max - min) * LABEL_WIDTH) / (chart.width - 80);
  const kept: number[] = [];
  for (const position of positions) {
    if (position - (kept.at(-1) ?? -Infinity) >= gap) kept.push(position);
  }
  return kept;
}

function annotate(chart: UPlot, lines: Line<Point>[], marks: Mark[]) {
  const { ctx, bbox } = chart;
  const pixel = devicePixelRatio;
  ctx.save();
  ctx.beginPath();
  ctx.rect(bbox.left, 0, bbox.width, bbox.top + bbox.height);
  ctx.clip();

  ctx.beginPath();
  ctx.strokeStyle = cssValue("--muted");
  ctx.lineWidth = pixel;
  ctx.setLineDash([3 * pixel, 3 * pixel]);
  for (const point of lines.flatMap(({ points }) => points.filter(({ breakBefore }) => breakBefore))) {
    const x = chart.valToPos(breakPosition(point), "x", true);
    ctx.moveTo(x, bbox.top);
    ctx.lineTo(x, bbox.top + bbox.height);
  }
  ctx.stroke();

  ctx.setLineDash([]);
  ctx.lineWidth = 2 * pixel;
  for (const { point, kind } of marks) {
    const x = chart.valToPos(point.position, "x", true);
    const y = chart.valToPos(point.level, "y", true);
    const size = 7 * pixel;
    ctx.beginPath();
    if (kind === "chosen") {
      ctx.strokeStyle = cssValue("--text");
      ctx.arc(x, y, 1.5 * size, 0, 2 * Math.PI);
    } else if (kind === "worse") {
      ctx.strokeStyle = cssValue("--slower");
      ctx.moveTo(x, y - size);
      ctx.lineTo(x + size, y);
      ctx.lineTo(x, y + size);
      ctx.lineTo(x - size, y);
    } else {
      ctx.strokeStyle = cssValue("--faster");
      ctx.rect(x - 0.75 * size, y - 0.75 * size, 1.5 * size, 1.5 * size);
    }
    ctx.closePath();
    ctx.stroke();
  }
  ctx.restore();
}
