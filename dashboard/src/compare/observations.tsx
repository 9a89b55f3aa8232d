import { useCallback } from "react";
import type { Schemas } from "../api/types";
import { counted, quantity } from "../format/numbers";
import { axis, Chart, cssValue, lineStyle, Swatch, valueAxis, valueScale, type Plot } from "../ui/Chart";

export interface Sample {
  name: string;
  observations: Schemas["Observation"][];
}

const LANE = 44;
const MOST_CURVES = 12;
const MEASURED_SLICES = 30;

/** A dot for each process, over a bar for the middle 80 % of all slices. */
export function Distributions({ samples, unit }: { samples: Sample[]; unit: string }) {
  const lanes = samples.map(({ name, observations }) => {
    const slices = observations.flatMap(({ values }) => values).sort((a, b) => a - b);
    const [low, high] = [0.1, 0.9].map((share) => slices[Math.round(share * (slices.length - 1))]);
    return { name, means: observations.map(({ mean }) => mean), low, high };
  });
  const all = lanes.flatMap(({ means, low, high }) => [...means, low, high]).filter((value) => value !== undefined);
  if (all.length === 0) {
    return <p className="muted">No values were stored.</p>;
  }
  const least = all.reduce((a, b) => Math.min(a, b));
  const most = all.reduce((a, b) => Math.max(a, b));
  const x = (value: number) => `${most === least ? 50 : 2 + (96 * (value - least)) / (most - least)}%`;
  const [left, right] = [quantity(least, unit), quantity(most, unit)];
  return (
    <svg
      className="strips"
      height={lanes.length * LANE + 22}
      role="img"
      aria-label={`Observations from ${left} to ${right}`}
    >
      {lanes.map(({ name, means, low, high }, lane) => (
        <g key={name} transform={`translate(0 ${lane * LANE})`} color={`var(${lineStyle(lane).colour})`}>
          <text y={11}>
            {name} · {counted(means.length, "process", "processes")}
          </text>
          <line className="grid" x2="100%" y1={28} y2={28} />
          {low !== undefined && high !== undefined && (
            <line className="span" x1={x(low)} x2={x(high)} y1={28} y2={28} />
          )}
          {means.map((mean, index) => (
            <circle key={index} cx={x(mean)} cy={28 + ((index % 3) - 1) * 3} r={3.5}>
              <title>{quantity(mean, unit)}</title>
            </circle>
          ))}
        </g>
      ))}
      <text y={lanes.length * LANE + 14}>{left}</text>
      <text x="100%" y={lanes.length * LANE + 14} textAnchor="end">
        {right}
      </text>
    </svg>
  );
}

/** Each process's warm-up, then its first measured slices, which start at 0. */
export function WarmUps({ samples, unit }: { samples: Sample[]; unit: string }) {
  const plot = useCallback((): Plot => {
    const curves = samples.flatMap(({ observations }, side) =>
      observations.slice(0, MOST_CURVES).map((each) => ({ ...each, side })),
    );
    const longest = Math.max(...curves.map(({ warmups }) => warmups.length));
    const measured = Math.min(MEASURED_SLICES, Math.max(...curves.map(({ values }) => values.length)));
    const slices = Array.from({ length: longest + measured }, (_, index) => index - longest);
    return {
      data: [
        slices,
        ...curves.map(({ warmups, values }) =>
          slices.map((slice) => {
            const value = slice < 0 ? warmups[warmups.length + slice] : values[slice];
            return value !== undefined && value > 0 ? value : null;
          }),
        ),
      ],
      options: {
        cursor: { show: false },
        scales: { x: { time: false }, y: valueScale(true) },
        axes: [axis({ size: 24, grid: { show: false } }), valueAxis(unit, true)],
        series: [
          {},
          ...curves.map(({ side }) => ({
            stroke: cssValue(lineStyle(side).colour),
            dash: lineStyle(side).dash,
            alpha: 0.6,
            points: { show: false },
          })),
        ],
      },
    };
  }, [samples, unit]);
  const observations = samples.flatMap((sample) => sample.observations);
  if (!observations.some(({ warmups }) => warmups.length > 0)) {
    return <p className="muted">No warm-up was stored.</p>;
  }
  const unsettled = observations.filter((each) => each.unsettled).length;
  return (
    <>
      <Chart label="Warm-up of each process" height={150} plot={plot} />
      <div className="legend">
        {samples.map(({ name }, side) => (
          <span key={name}>
            <Swatch index={side} /> {name}
          </span>
        ))}
        <span>
          Measuring starts at slice 0.{unsettled > 0 && ` ${counted(unsettled, "process", "processes")} never settled.`}
        </span>
      </div>
    </>
  );
}
