import type { MapNode, RouteMap } from "../../library/map/types.ts";
import { mapCaption } from "../caption.ts";
import { abridge, displayWidth, graphemes } from "../characters.ts";
import type { Language } from "../describe.ts";
import { words } from "../language.ts";
import { highlightOf } from "../route.ts";
import { type LegendEntry, legendOf } from "../style/legend.ts";
import { boxOf, planMap } from "./map-plan.ts";
import type { Paint } from "./paint.ts";
import { drawWires } from "./wires.ts";

/** The symbols that players know from the game. */
const FAMILIAR_SYMBOLS = new Map([
  ["monster", "M"],
  ["elite", "E"],
  ["rest", "R"],
  ["shop", "$"],
  ["event", "?"],
  ["treasure", "T"],
  ["boss", "B"],
]);
const SPARE_SYMBOLS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@%&+=!";
const LONGEST_LABEL = 40;
const LEGEND_COLUMNS = 72;

/** A different symbol for each entry: a familiar one, a letter of its label, or a spare. */
function symbolsOf(entries: readonly LegendEntry[]): string[] {
  const familiar = entries.map(({ room, burning, style }) => {
    if (burning) return room === "elite" ? "E*" : undefined;
    return /^[ -~]/.test(style.label) ? FAMILIAR_SYMBOLS.get(room) : undefined;
  });
  const taken = new Set(familiar);
  return entries.map(({ style }, index) => {
    const letters = graphemes(style.label.slice(0, LONGEST_LABEL).toUpperCase()).filter((letter) =>
      /^[\p{L}\p{N}\p{Emoji_Presentation}]/u.test(letter),
    );
    const symbol =
      familiar[index] ??
      letters.concat(SPARE_SYMBOLS.split("")).find((letter) => !taken.has(letter)) ??
      "*";
    taken.add(symbol);
    return symbol;
  });
}

function wrapLegend(items: readonly { text: string; width: number }[]): string[] {
  const lines: string[] = [];
  let width = Infinity;
  for (const item of items) {
    if (width + item.width > LEGEND_COLUMNS) {
      lines.push(item.text);
      width = item.width;
    } else {
      lines[lines.length - 1] += `  ${item.text}`;
      width += 2 + item.width;
    }
  }
  return lines;
}

/** The floors from the top down with the links between them, then a legend. */
export function mapText(
  map: RouteMap,
  paint: Paint,
  route?: readonly number[],
  language: Language = "en",
): string {
  const highlight = highlightOf(map, route);
  const { entries, entryOfNode } = legendOf(map, language);
  const symbols = symbolsOf(entries);
  const plan = planMap(map);
  const gutter = String(plan.floors.length - 1).length;
  const widest = map.nodes.reduce((most, node) => Math.max(most, boxOf(plan, node).right + 1), 0);

  const floorLine = (nodes: readonly MapNode[]): string => {
    let line = "";
    let column = 0;
    for (const node of nodes) {
      const { left, right } = boxOf(plan, node);
      const entry = entryOfNode[node.id];
      const spare = Math.max(0, right - left - 1 - displayWidth(symbols[entry]));
      const inside =
        " ".repeat(Math.floor(spare / 2)) + symbols[entry] + " ".repeat(Math.ceil(spare / 2));
      const box = highlight.hasNode(node) ? `<${inside}>` : `[${inside}]`;
      line += " ".repeat(left - column) + paint.styled(box, entries[entry].style);
      column = left + displayWidth(box);
    }
    // Variants follow the floor's nodes, in the same order.
    const variants = nodes.flatMap(({ id, variant }) =>
      variant === undefined ? [] : `${symbols[entryOfNode[id]]} ${abridge(variant, LONGEST_LABEL)}`,
    );
    if (variants.length === 0) return line;
    return `${line}${" ".repeat(Math.max(0, widest - column))}   ${paint.faint(variants.join(", "))}`;
  };

  const blocks = plan.floors.map((nodes, floor) => {
    const wires = plan.links[floor].map((link) => ({
      from: link.fromPort,
      to: link.toPort,
      isHeavy: highlight.hasLink(link),
    }));
    const above = floor === plan.floors.length - 1 ? [] : drawWires(wires);
    return above
      .map((line) => `${" ".repeat(gutter)}  ${line}`.trimEnd())
      .concat(`${paint.faint(String(floor).padStart(gutter))}  ${floorLine(nodes)}`.trimEnd());
  });
  const legend = wrapLegend(
    entries.map(({ style }, index) => {
      const [box, label] = [`[${symbols[index]}]`, abridge(style.label, LONGEST_LABEL)];
      return { text: `${paint.styled(box, style)} ${label}`, width: displayWidth(box + label) + 1 };
    }),
  );
  const undrawn = plan.undrawn.map(({ from, to }) =>
    words(language, "legend-link", { from: from.id, to: to.id }),
  );
  const note =
    undrawn.length === 0 ? [] : [words(language, "legend-undrawn", { links: undrawn.join(", ") })];
  return `${[mapCaption(map, language)].concat(blocks.reverse().flat(), "", legend, note).join("\n")}\n`;
}
