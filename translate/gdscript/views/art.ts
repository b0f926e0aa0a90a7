/** Prints the SVG's icons and colours for the views, and the way that each gravity pulls. */
import { DARK_INK, inkOn } from "../../../src/formats/style/color.ts";
import { ICON_SIZE } from "../../../src/formats/style/icon.ts";
import { ROOM_OUTLINES, TILE_ICONS } from "../../../src/formats/style/icon-data.ts";
import {
  BURNING,
  KNOWN_ROOMS,
  OTHER_COLORS,
  STANDARD_ROOMS,
} from "../../../src/formats/style/room.ts";
import { tileStyle } from "../../../src/formats/style/tile.ts";
import type { Icon, Style } from "../../../src/formats/style/types.ts";
import { drawCell } from "../../../src/formats/svg/cell.ts";
import { CELL } from "../../../src/formats/svg/looks.ts";
import { placed } from "../../../src/formats/svg/markup.ts";
import { BoardGame, type Gravity } from "../../../src/index.ts";
import { GRAVITIES } from "../../../src/kernel/board/rules/gravity.ts";
import { HOLE, WALL } from "../../../src/kernel/board/rules/grid.ts";
import { nextSlides, pullOf } from "../../../src/library/board/drawings.ts";
import { dictionary, helperScript, list, quoted } from "./syntax.ts";

const color = (hex: string): string => `Color(${quoted(hex)})`;

const shapes = (icon: Icon): string =>
  quoted(icon.map(({ d, fill }) => `<path fill='${fill}' d='${d}'/>`).join(""));

/** The faces that kinds 1, 2… take in turn. */
function faces(styleOf: (kind: number) => Style): string {
  const styles = [styleOf(1)];
  while (styleOf(styles.length + 1).color !== styles[0].color)
    styles.push(styleOf(styles.length + 1));
  return list(styles.map((style) => list([style.color, style.edge, style.ink].map(color))));
}

function ground(value: number): string {
  const looks = { width: CELL, height: CELL, hasWords: false, styleOf: tileStyle };
  return quoted(placed(drawCell(value, looks), 0, 0, ICON_SIZE / CELL));
}

/** Each cell of a board of 2 by 2 is a quarter. */
function pullsOf(gravity: Gravity): string {
  const slides = nextSlides(
    new BoardGame({ rows: 2, cols: 2, cells: [1, 1, 1, 1], gravity }).board,
  );
  return list([0, 1, 2, 3].map((cell) => `Vector2i(${pullOf(slides, cell).join(", ")})`));
}

export function printTileArt(): string {
  const numbers = TILE_ICONS.flatMap(({ name, emoji }, at) =>
    [name, emoji].map((key) => [key, `${at + 1}`] as const),
  );
  const pulls = GRAVITIES.map((name) => [name, pullsOf(name as Gravity)] as const);
  return helperScript("The icons and colours of Pathloom's SVG boards.", [
    `const DARK_INK: Color = ${color(DARK_INK)}`,
    "# Each is the colour of a face, of its edge and of the ink on it.",
    `static var FACES: Array = ${faces((kind) => tileStyle(kind))}`,
    `static var PICTURE_FACES: Array = ${faces((kind) => tileStyle(kind, [], "partner"))}`,
    `static var WORD_FACES: Array = ${faces((kind) => tileStyle(kind, ["word"], "partner"))}`,
    `const WALL: String = ${ground(WALL)}`,
    `const HOLE: String = ${ground(HOLE)}`,
    "# The way that tiles slide in the upper left, upper right, lower left and lower right quarter.",
    `static var PULLS: Dictionary = ${dictionary(pulls)}`,
    "# The icon that a kind's name asks for, counting from 1.",
    `static var NUMBERS: Dictionary = ${dictionary(numbers)}`,
    `static var ICONS: Array = ${list(TILE_ICONS.map(({ icon }) => shapes(icon)))}`,
  ]);
}

export function printRoomArt(): string {
  const byName = (print: (room: (typeof KNOWN_ROOMS)[number]) => string): string =>
    dictionary(
      KNOWN_ROOMS.flatMap((room) =>
        room.names.split(" ").map((name) => [name, print(room)] as const),
      ),
    );
  const icons = Object.entries(ROOM_OUTLINES).map(
    ([name, d]) => [name, shapes([{ d, fill: "#fff" }])] as const,
  );
  return helperScript("The icons and colours of Pathloom's SVG maps.", [
    `const DARK_INK: Color = ${color(DARK_INK)}`,
    `const LIGHT_INK: Color = ${color(inkOn("#000"))}`,
    `const BURNING_COLOR: Color = ${color(BURNING.color)}`,
    `const BURNING_ICON: String = ${quoted(BURNING.icon)}`,
    `static var STANDARD_ROOMS: Array = ${list(STANDARD_ROOMS.map(quoted))}`,
    `static var OTHER_COLORS: Array = ${list(OTHER_COLORS.map(color))}`,
    `static var KNOWN_COLORS: Dictionary = ${byName((room) => color(room.color))}`,
    `static var KNOWN_ICONS: Dictionary = ${byName((room) => quoted(room.icon))}`,
    `static var ICONS: Dictionary = ${dictionary(icons)}`,
  ]);
}
