/** The gravities, as a table. */
import type { int } from "../../prelude/numbers.ts";
import type { Gravity } from "../types.ts";

/** The way that tiles slide. */
export interface Pull {
  readonly down: int;
  readonly across: int;
}

/** One packing of the whole board. The pulls on its two halves lie on one axis. */
export interface Packing {
  /** Whether the halves are an upper and a lower one, or a left and a right. */
  readonly halves: "rows" | "cols";
  readonly first: Pull;
  readonly second: Pull;
}

interface GravityRule {
  readonly name: Gravity;
  /** The packings that follow every move, in order. */
  readonly packings: readonly Packing[];
}

const UP: Pull = { down: -1, across: 0 };
const DOWN: Pull = { down: 1, across: 0 };
const LEFT: Pull = { down: 0, across: -1 };
const RIGHT: Pull = { down: 0, across: 1 };

const SPLIT_VERTICAL: Packing = { halves: "rows", first: UP, second: DOWN };
const SPLIT_HORIZONTAL: Packing = { halves: "cols", first: LEFT, second: RIGHT };
const MERGE_VERTICAL: Packing = { halves: "rows", first: DOWN, second: UP };
const MERGE_HORIZONTAL: Packing = { halves: "cols", first: RIGHT, second: LEFT };

const GRAVITY_RULES: readonly GravityRule[] = [
  { name: "none", packings: [] },
  { name: "down", packings: [{ halves: "rows", first: DOWN, second: DOWN }] },
  { name: "up", packings: [{ halves: "rows", first: UP, second: UP }] },
  { name: "left", packings: [{ halves: "cols", first: LEFT, second: LEFT }] },
  { name: "right", packings: [{ halves: "cols", first: RIGHT, second: RIGHT }] },
  { name: "split-vertical", packings: [SPLIT_VERTICAL] },
  { name: "split-horizontal", packings: [SPLIT_HORIZONTAL] },
  { name: "merge-vertical", packings: [MERGE_VERTICAL] },
  { name: "merge-horizontal", packings: [MERGE_HORIZONTAL] },
  { name: "shear-horizontal", packings: [{ halves: "rows", first: LEFT, second: RIGHT }] },
  { name: "shear-vertical", packings: [{ halves: "cols", first: DOWN, second: UP }] },
  { name: "split", packings: [SPLIT_VERTICAL, SPLIT_HORIZONTAL] },
  { name: "merge", packings: [MERGE_VERTICAL, MERGE_HORIZONTAL] },
];

function listNames(): string[] {
  const names: string[] = [];
  for (const rule of GRAVITY_RULES) names.push(rule.name);
  return names;
}

export const GRAVITIES: readonly string[] = listNames();

export function packingsOf(gravity: string): readonly Packing[] {
  return GRAVITY_RULES[GRAVITIES.indexOf(gravity)].packings;
}
