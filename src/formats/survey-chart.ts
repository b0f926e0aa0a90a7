/** A survey drawn as SVG: a row for each room, with a bar for its share of each floor. */
import type { Survey, SurveyedRoom } from "../library/map/survey-types.ts";
import type { MapOptions } from "../library/map/types.ts";
import { abridge } from "./characters.ts";
import type { Language } from "./describe.ts";
import { percent, words } from "./language.ts";
import { roomStyle } from "./style/room.ts";
import type { Style } from "./style/types.ts";
import { element, svgDocument, textAt } from "./svg/markup.ts";

const WIDTH = 920;
const LEFT = 190;
const PLOT = WIDTH - LEFT - 24;
const TOP = 64;
const ROW = 76;
const TALLEST_BAR = 50;
/** A narrower column has no room for a figure. */
const NARROWEST_LABELLED = 30;
const LONGEST_LABEL = 20;
const INK = { fill: "#3a4454" };
const CENTRED = { ...INK, "text-anchor": "middle" };

function drawRoom(room: SurveyedRoom, style: Style, top: number, language: Language): string {
  const { shareByFloor, minPerRoute, maxPerRoute } = room;
  const step = PLOT / shareByFloor.length;
  const base = top + ROW - 8;
  const bars = shareByFloor.map((share, floor) => {
    if (share === 0) return "";
    const height = Math.max(1, share * TALLEST_BAR);
    const x = LEFT + floor * step;
    const box = { x: x + 0.1 * step, y: base - height, width: 0.8 * step, height };
    const figure = textAt(x + step / 2, base - height - 8, 11, percent(share), CENTRED);
    return (
      element("rect", { ...box, fill: style.color }) + (step < NARROWEST_LABELLED ? "" : figure)
    );
  });
  const onRoute = words(language, "chart-per-route", { least: minPerRoute, most: maxPerRoute });
  return [
    textAt(16, base - 30, 14, abridge(style.label, LONGEST_LABEL), { ...INK, "font-weight": 700 }),
    textAt(16, base - 10, 12, onRoute, INK),
    element("path", { d: `M${LEFT} ${base}h${PLOT}`, stroke: "#c5ccd6" }),
    ...bars,
  ].join("");
}

/**
 * A survey as an SVG chart: each room's share of each floor, and its least and most on a route.
 *
 * @param rules Those that were surveyed, for the rooms' labels and colours.
 */
export function drawSurvey(survey: Survey, rules: MapOptions, language: Language = "en"): string {
  const rooms = Object.entries(survey.rooms);
  const floors = rooms[0]?.[1].shareByFloor.length ?? 0;
  const axis = TOP + rooms.length * ROW + 6;
  const height = axis + 24;
  const title = words(language, "chart-survey", { failed: survey.failed, seeds: survey.seeds });
  const parts = [
    element("rect", { width: WIDTH, height, fill: "#ffffff" }),
    textAt(16, 24, 16, title, { ...INK, "font-weight": 700 }),
    textAt(16, 46, 12, words(language, "chart-shares"), INK),
    ...rooms.map(([name, room], row) =>
      drawRoom(room, roomStyle(name, rules, false, language), TOP + row * ROW, language),
    ),
  ];
  const stride = Math.ceil((floors * NARROWEST_LABELLED) / PLOT);
  for (let floor = 0; floor < floors; floor += stride) {
    parts.push(textAt(LEFT + ((floor + 0.5) * PLOT) / floors, axis, 12, String(floor), CENTRED));
  }
  return svgDocument({ width: WIDTH, height, title, parts });
}
