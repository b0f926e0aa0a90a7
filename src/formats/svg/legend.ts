import type { Picture } from "../../library/map/types.ts";
import { abridge, displayWidth } from "../characters.ts";
import { COLUMN_EMS, element, placed, textAt } from "./markup.ts";

export interface LegendItem {
  label: string;
  /** The room's disc, drawn about the origin. */
  disc: string;
}

const FONT_SIZE = 15;
const ROW = 38;
const DISC = 14;
const PADDING = 12;
const MARGIN = 24;
const LONGEST_LABEL = 28;

/**
 * Adds the legend beside a tall picture or below a wide one, so that no node moves or is covered.
 *
 * @param discRadius The radius at which the items' discs are drawn.
 * @returns The legend, and the size of the picture and the legend together.
 */
export function drawLegend(
  items: readonly LegendItem[],
  picture: Picture,
  discRadius: number,
): { markup: string; width: number; height: number } {
  const labels = items.map(({ label }) => abridge(label, LONGEST_LABEL));
  const widest = labels.reduce((most, label) => Math.max(most, displayWidth(label)), 0);
  const itemWidth = Math.ceil(ROW + 6 + widest * FONT_SIZE * COLUMN_EMS + PADDING);
  const fitting = (room: number, each: number): number =>
    Math.max(1, Math.min(items.length, Math.floor((room - 2 * (MARGIN + PADDING)) / each)));

  const isBeside = picture.height >= picture.width;
  const columns = isBeside
    ? Math.ceil(items.length / fitting(picture.height, ROW))
    : fitting(picture.width, itemWidth);
  const width = columns * itemWidth + 2 * PADDING;
  const height = Math.ceil(items.length / columns) * ROW + 2 * PADDING;
  const x = isBeside ? picture.width : Math.max(MARGIN, Math.round((picture.width - width) / 2));
  const y = isBeside ? MARGIN : picture.height;

  const entries = items.map(({ disc }, index) => {
    const left = x + PADDING + (index % columns) * itemWidth;
    const middle = y + PADDING + (Math.floor(index / columns) + 0.5) * ROW;
    return (
      placed(disc, left + ROW / 2, middle, DISC / discRadius) +
      textAt(left + ROW + 6, middle, FONT_SIZE, labels[index], { fill: "#4a3823" })
    );
  });
  const panel = { x, y, width, height, rx: 12, fill: "#faf2dd", stroke: "#c9b183" };
  return {
    markup: element("g", { class: "legend" }, [element("rect", panel)].concat(entries).join("\n")),
    width: Math.max(picture.width, x + width + MARGIN),
    height: Math.max(picture.height, y + height + MARGIN),
  };
}
