/** The measured difficulty of a campaign's levels, drawn as SVG. */

import {
  text as anyText,
  listOf,
  numberBetween,
  optional,
  recordOf,
  required,
  type Schema,
  UNBOUNDED,
  whole,
} from "../kernel/core/schema.ts";
import type { PackStage } from "../library/pack/types.ts";
import { abridge } from "./characters.ts";
import type { ChartPoint } from "./chart-point.ts";
import type { Language } from "./describe.ts";
import { LANGUAGE, percent, words } from "./language.ts";
import { type Attributes, element, escapeXml, FONTS } from "./svg/markup.ts";
import { voice } from "./voice.ts";

/** The words on a chart, for another language. */
export interface ChartLabels {
  winRate: string;
  choices: string;
  level: string;
  /** Default: the English words. */
  effort?: string;
}

const WIDTH = 920;
const LEFT = 56;
const RIGHT = WIDTH - 24;
const BANDS_TOP = 16;
const FIRST_PANEL_TOP = 76;
const PANEL_PITCH = 208;
/** What lies below the bands: the numbers of the levels, and their label. */
const FOOT = 44;
const COLUMN_WIDTH = 6.6;
const PANEL_HEIGHT = 160;
const GREY = "#8091a7";
const CENTRED = { "text-anchor": "middle" };
const PANELS = [
  { measure: "effort", color: "#8a4fc7" },
  { measure: "winRate", color: "#2f7fd1" },
  { measure: "choices", color: "#d9772b" },
] as const;

type Panel = (typeof PANELS)[number] & { top: number };
/** From a position among the levels to x. Level `i` spans from `i` to `i + 1`. */
type Scale = (position: number) => number;

const STAGES = /* @__PURE__ */ listOf(
  recordOf([
    required("name", anyText(), ""),
    required("first", whole(0, UNBOUNDED), ""),
    required("levels", whole(1, UNBOUNDED), ""),
  ]),
);

function pointsSchema(size: number): Schema {
  return listOf(
    recordOf([
      required("index", whole(0, size - 1), ""),
      optional("winRate", numberBetween(0, 1), ""),
      optional("choices", numberBetween(0, UNBOUNDED), ""),
      optional("effort", numberBetween(0, UNBOUNDED), ""),
    ]),
  );
}

function labelsIn(language: Language): Required<ChartLabels> {
  voice.parse(LANGUAGE, language, "write-options", ["language"]);
  return {
    winRate: words(language, "chart-win-rate"),
    choices: words(language, "chart-choices"),
    effort: words(language, "chart-effort"),
    level: words(language, "chart-level"),
  };
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}

/** The least of 1, 2, 5, 10, 20… that covers `span` in at most `steps` steps. */
function tickStep(span: number, steps: number): number {
  for (let power = 1; ; power *= 10) {
    const factor = [1, 2, 5].find((each) => each * power * steps >= span);
    if (factor !== undefined) return factor * power;
  }
}

function text(x: number, y: number, content: string, look: Attributes): string {
  return element("text", { x: round(x), y: round(y), ...look }, escapeXml(content));
}

/** A strip of the chart's whole height. */
function band(left: number, width: number, bottom: number): Attributes {
  return {
    x: round(left),
    y: BANDS_TOP,
    width: round(width),
    height: bottom - BANDS_TOP,
    fill: GREY,
  };
}

/** As much of `name` as fits in `room` pixels, or nothing where that would be a mere stub. */
function fit(name: string, room: number): string {
  const columns = Math.floor(room / COLUMN_WIDTH);
  const shown = abridge(name, columns);
  return shown === name || columns > 3 ? shown : "";
}

function drawStage(stage: PackStage, position: number, x: Scale, bottom: number): string {
  const left = x(stage.first);
  const width = x(stage.first + stage.levels) - left;
  const opacity = position % 2 === 0 ? 0.13 : 0.05;
  return (
    element("rect", { ...band(left, width, bottom), opacity }) +
    text(left + width / 2, BANDS_TOP + 20, fit(stage.name, width - 4), CENTRED)
  );
}

function drawLevelAxis(size: number, x: Scale, bottom: number, label: string): string[] {
  const parts = [text((LEFT + RIGHT) / 2, bottom + FOOT - 9, label, CENTRED)];
  for (let level = 0; level < size; level += tickStep(size, 12)) {
    parts.push(text(x(level + 0.5), bottom + 16, String(level), CENTRED));
  }
  return parts;
}

function drawPanel(panel: Panel, points: readonly ChartPoint[], x: Scale, title: string): string[] {
  const isShare = panel.measure === "winRate";
  const highest = points.reduce((most, point) => Math.max(most, point[panel.measure] ?? 0), 1);
  const step = isShare ? 0.25 : tickStep(highest, 5);
  const ticks = Math.ceil(highest / step);
  const y = (value: number): number => round(panel.top + PANEL_HEIGHT * (1 - value / ticks / step));
  const parts = [text(LEFT + 8, panel.top - 12, title, { "font-weight": 700, fill: panel.color })];
  for (let tick = 0; tick <= ticks; tick++) {
    const value = tick * step;
    parts.push(
      element("path", { d: `M${LEFT} ${y(value)}H${RIGHT}`, stroke: GREY, opacity: 0.35 }),
      text(LEFT - 8, y(value) + 4, isShare ? percent(value) : `${value}`, { "text-anchor": "end" }),
    );
  }
  // A map breaks the line. Each dot is a stroke of no length with round ends.
  let line = "";
  let dots = "";
  points.forEach((point, i) => {
    const value = point[panel.measure];
    if (value === undefined) return;
    const at = `${round(x(point.index + 0.5))} ${y(value)}`;
    line += (points[i - 1]?.[panel.measure] === undefined ? "M" : "L") + at;
    dots += `M${at}h0.01`;
  });
  const dotSize = points.length > 300 ? 2.5 : points.length > 80 ? 4 : 7;
  return parts.concat(
    `<g fill="none" stroke="${panel.color}" stroke-linecap="round" stroke-linejoin="round">`,
    `<path d="${line}" stroke-width="1.4" opacity="0.55"/>`,
    `<path d="${dots}" stroke-width="${dotSize}"/></g>`,
  );
}

/** An unseen column over a level, which gives it a tooltip and lets a page tell a click on it. */
function drawTarget(point: ChartPoint, x: Scale, bottom: number, label: string): string {
  const { index, winRate, choices, effort } = point;
  const looks = effort === undefined ? "" : `${round(effort)}, `;
  const measures =
    winRate === undefined ? "" : `: ${looks}${percent(winRate)}, ${round(choices ?? 0)}`;
  const width = Math.max(1, round(x(index + 1) - x(index)));
  const title = element("title", {}, escapeXml(`${label} ${index}${measures}`));
  return element(
    "rect",
    { "data-index": index, ...band(x(index), width, bottom), "fill-opacity": 0 },
    title,
  );
}

/**
 * Draws the win rate and the choices of a pack's levels, and their effort if any has one, over a
 * band for each stage. The points may be any of the levels, in any order, so a chart can be drawn
 * while they are being made.
 *
 * For a page that embeds it, each level has an element with `data-index`, and CSS can restyle the
 * `color` of the root and the `fill` of `.chart-paper`.
 *
 * @param wording A language, or the chart's words themselves.
 * @example
 * const pack = planPack(campaign);
 * const svg = drawChart(pack.stages, [chartPoint(pack.level(0), 0)]);
 */
export function drawChart(
  stages: readonly PackStage[],
  points: readonly ChartPoint[],
  wording: ChartLabels | Language = "en",
): string {
  const labels =
    typeof wording === "string" ? labelsIn(wording) : { ...labelsIn("en"), ...wording };
  voice.parse(STAGES, stages, "write-options", ["stages"]);
  const size = stages.reduce((sum, stage) => sum + stage.levels, 0);
  const x: Scale = (position) => LEFT + ((RIGHT - LEFT) * position) / size;
  const sorted = voice
    .parse<ChartPoint[]>(pointsSchema(size), points, "write-options", ["points"])
    .sort((a, b) => a.index - b.index);
  const hasEffort = sorted.some(({ effort }) => effort !== undefined);
  const panels = PANELS.filter(({ measure }) => hasEffort || measure !== "effort").map(
    (panel, row): Panel => ({ ...panel, top: FIRST_PANEL_TOP + row * PANEL_PITCH }),
  );
  const bottom = panels[panels.length - 1].top + PANEL_HEIGHT + 12;
  const height = bottom + FOOT;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="${FONTS}" font-size="12" color="#3a4454" fill="currentColor">`,
    `<rect class="chart-paper" width="${WIDTH}" height="${height}" fill="#ffffff"/>`,
    ...stages.map((stage, position) => drawStage(stage, position, x, bottom)),
    ...drawLevelAxis(size, x, bottom, labels.level),
    ...panels.map((panel) => drawPanel(panel, sorted, x, labels[panel.measure]).join("\n")),
    ...sorted.map((point) => drawTarget(point, x, bottom, labels.level)),
    "</svg>\n",
  ].join("\n");
}
