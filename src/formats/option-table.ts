/** The options that have a flag in the command and a control in the playground. */
import { FILLS } from "../board/fills.ts";
import { GRAVITIES } from "../board/gravity.ts";
import { SHAPES } from "../board/shapes.ts";
import { LIMITS } from "../core/limits.ts";

/** A command that generates levels from options. */
export type GeneratorName = "board" | "map" | "spire";

/**
 * What an option holds. A `range` is one whole number or `[least, most]`, a `list` has whole
 * numbers, and a `shape` is one of the `choices` or a drawing.
 */
export type OptionType =
  "text" | "integer" | "number" | "boolean" | "choice" | "range" | "list" | "shape";

export interface OptionInfo {
  /** The keys that lead to the option, as in the `fields` of a PathloomError. */
  field: readonly string[];
  /** Such as `"--win-rate"`. A boolean is turned off with `--no-` before its name. */
  flag: string;
  type: OptionType;
  description: string;
  /** Absent where there is none, or where it follows from other options. */
  default?: string | number | boolean | readonly number[];
  choices?: readonly string[];
  min?: number;
  max?: number;
}

type Details = Pick<OptionInfo, "default" | "choices" | "min" | "max">;

function entry(name: string, type: OptionType, description: string, details?: Details): OptionInfo {
  const field = name.split(".");
  const words = field[field.length - 1].replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return { field, flag: `--${words}`, type, description, ...details };
}

function seedOption(): OptionInfo {
  return entry("seed", "text", "the same seed and options give the same level");
}

function boardOptions(): OptionInfo[] {
  const side = { min: 1, max: LIMITS.boardSide };
  const share = { min: 0, max: 1 };
  return [
    seedOption(),
    entry("rows", "integer", "rows of cells", { ...side, default: 8 }),
    entry("cols", "integer", "columns of cells", { ...side, default: 18 }),
    entry("kinds", "integer", "kinds of tile; a quarter of the tiles unless given", { min: 1 }),
    entry("kindPool", "integer", "draw the board's kinds from 1 to this many", { min: 1 }),
    entry("fill", "choice", "how many tiles each kind gets", { choices: FILLS, default: "even" }),
    entry("gravity", "choice", "how the tiles slide after every move", {
      choices: GRAVITIES,
      default: "none",
    }),
    entry("border", "boolean", "let paths run round the outside of the grid", { default: true }),
    entry("shape", "shape", "a drawing, or a built-in shape", { choices: SHAPES }),
    entry("keepShape", "boolean", "keep tiles out of the shape's gaps", { default: false }),
    entry("solvable", "boolean", "make sure that the board can be won", { default: true }),
    entry("difficulty", "number", "from 0 (easiest) to 1 (hardest)", share),
    entry("winRate", "number", "the share of careless games that clear the board", share),
  ];
}

function layoutOptions(): OptionInfo[] {
  const pixels = (name: string, description: string, min: number, usual: number): OptionInfo =>
    entry(`layout.${name}`, "integer", description, { min, max: 10_000, default: usual });
  return [
    entry("layout.orientation", "choice", "the way that a run travels across the picture", {
      choices: ["up", "down", "left", "right"],
      default: "up",
    }),
    pixels("floorSpacing", "the least pixels between floors", 1, 80),
    pixels("nodeSpacing", "the least pixels between a floor's nodes", 1, 80),
    pixels("jitterAcross", "the most pixels that a node is nudged sideways", 0, 15),
    pixels("jitterAlong", "the most pixels that a node is nudged off its floor", 0, 20),
    pixels("nodeRadius", "the radius of a node's disc in pixels", 1, 14),
  ];
}

function mapOptions(): OptionInfo[] {
  const width = { min: 1, max: LIMITS.floorWidth };
  return [
    seedOption(),
    entry("preset", "choice", "ready-made room rules", {
      choices: ["standard", "balanced", "bare"],
      default: "standard",
    }),
    entry("floors", "integer", "floors, not counting the boss", {
      min: 1,
      max: LIMITS.floors,
      default: 15,
    }),
    entry("method", "choice", "how the floors are linked", {
      choices: ["two-pass", "walk"],
      default: "two-pass",
    }),
    entry("width", "range", "two-pass: how many nodes a floor has", { ...width, default: [4, 6] }),
    entry("widths", "list", "two-pass: the number of nodes on each floor", width),
    entry("branching", "number", "two-pass: how tangled the map is, from 0 to 4", {
      min: 0,
      max: 4,
      default: 1,
    }),
    entry("walks", "integer", "walk: how many walks climb", { min: 1, max: 256, default: 6 }),
    entry("columns", "integer", "walk: the width of the grid", { ...width, default: 7 }),
    entry("starts", "integer", "exactly this many nodes on floor 0", width),
    entry("boss", "boolean", "put a boss above the top floor", { default: true }),
    entry("distinctForks", "boolean", "give the nodes of a fork different rooms", {
      default: true,
    }),
    ...layoutOptions(),
  ];
}

function spireOptions(): OptionInfo[] {
  return [
    entry("seed", "text", "the seed as the game shows it"),
    entry("decimalSeed", "text", "the seed as a save file holds it"),
    entry("act", "integer", "the act", { min: 1, max: 4, default: 1 }),
    entry("ascension", "integer", "the ascension level", { min: 0, max: 20, default: 0 }),
    ...layoutOptions(),
  ];
}

/**
 * Every option of each generator, for building a form or a command, but for a map's `rooms` and
 * `fixed`, which belong in a rules file. A map's defaults are those of the `standard` preset.
 */
export const OPTIONS: { readonly [Name in GeneratorName]: readonly OptionInfo[] } = {
  board: /* @__PURE__ */ boardOptions(),
  map: /* @__PURE__ */ mapOptions(),
  spire: /* @__PURE__ */ spireOptions(),
};
