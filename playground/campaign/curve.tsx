/** A campaign's measures at a glance. It is low and of any width, unlike the chart in a pack. */
import type { CSSProperties, JSX, TargetedMouseEvent } from "preact";
import type { ChartPoint } from "../../src/formats/index.ts";
import { type Texts, useTexts } from "../texts/index.ts";
import type { Curve } from "../work/curve.ts";
import { spotOf } from "./stages.ts";

interface CurveChartProps {
  curve: Curve;
  index: number;
  onChoose(index: number): void;
}

type Measure = "effort" | "winRate" | "choices";

/** With more points than this, their dots would merge. */
const MOST_DOTS = 80;

function figureOf(measure: Measure, value: number): string {
  return measure === "winRate" ? `${Math.round(100 * value)}%` : `${Math.round(10 * value) / 10}`;
}

/** In a box as wide as the pack is long, and 1 high. A map breaks the line. */
function linesOf(
  points: readonly ChartPoint[],
  measure: Measure,
  top: number,
): [line: string, dots: string] {
  let [line, dots] = ["", ""];
  points.forEach((point, at) => {
    const value = point[measure];
    if (value === undefined) return;
    const place = `${point.index + 0.5} ${1 - value / top}`;
    line += (points[at - 1]?.[measure] === undefined ? "M" : "L") + place;
    dots += `M${place}h0`;
  });
  return [line, points.length > MOST_DOTS ? "" : dots];
}

function Panel({
  curve,
  index,
  measure,
}: Omit<CurveChartProps, "onChoose"> & { measure: Measure }): JSX.Element {
  const t = useTexts();
  const { points, size } = curve;
  const top = Math.ceil(Math.max(1, ...points.map((point) => point[measure] ?? 0)));
  const [line, dots] = linesOf(points, measure, top);
  const value = points.find((point) => point.index === index)?.[measure];
  return (
    <div class="curve-panel" data-measure={measure}>
      <p>
        {t.campaign.measures[measure]}{" "}
        {value !== undefined && <strong>{figureOf(measure, value)}</strong>}
        <small>0–{figureOf(measure, top)}</small>
      </p>
      <svg viewBox={`0 0 ${size} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path d={line} />
        <path d={dots} class="dots" />
      </svg>
    </div>
  );
}

function tipOf(t: Texts, { stages }: Curve, point: ChartPoint): string {
  const { position, level } = spotOf(stages, point.index);
  const figures = (["effort", "winRate", "choices"] as const).flatMap((measure) => {
    const value = point[measure];
    return value === undefined ? [] : `${t.campaign.measures[measure]} ${figureOf(measure, value)}`;
  });
  return [t.campaign.place(stages[position].name, level), ...figures].join("\n");
}

export function CurveChart({ curve, index, onChoose }: CurveChartProps): JSX.Element {
  const t = useTexts();
  const { stages, size, points } = curve;
  const span = (first: number, levels: number): CSSProperties => ({
    left: `${(100 * first) / size}%`,
    width: `${(100 * levels) / size}%`,
  });
  const measures: Measure[] = [
    points.some(({ effort }) => effort !== undefined) ? "effort" : "choices",
    "winRate",
  ];

  function choose({ clientX, currentTarget }: TargetedMouseEvent<HTMLElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onChoose(Math.max(0, Math.min(size - 1, Math.floor((size * (clientX - left)) / width))));
  }

  return (
    <div class="curve" role="img" aria-label={t.campaign.curve}>
      {stages.some(({ type }) => type === "board") &&
        measures.map((measure) => <Panel key={measure} {...{ curve, index, measure }} />)}
      {/* biome-ignore lint/a11y: the keyboard has the controls below it. */}
      <div class="curve-levels" onClick={choose}>
        {stages.map(({ name, first, levels }) => (
          <span key={name} class="curve-stage" style={span(first, levels)}>
            {name}
          </span>
        ))}
        <span class="chosen-level" style={span(index, 1)} />
        {points.map((point) => (
          <span
            key={point.index}
            data-index={point.index}
            title={tipOf(t, curve, point)}
            style={span(point.index, 1)}
          />
        ))}
      </div>
    </div>
  );
}
