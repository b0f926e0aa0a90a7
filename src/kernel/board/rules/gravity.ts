/** Every gravity is a drawing: an arrow on each cell, which says which way its tile slides. */
import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { joinTexts, unitsOf } from "../../prelude/text.ts";
import type { Gravity } from "../types.ts";
import type { Grid } from "./grid.ts";

interface NamedGravity {
  readonly name: Gravity;
  /**
   * The drawings that follow every move, in order. Each has an arrow for each quarter of the board:
   * top left, top right, bottom left, bottom right.
   */
  readonly quarters: readonly string[];
}

const NAMED_GRAVITIES: readonly NamedGravity[] = [
  { name: "none", quarters: [] },
  { name: "down", quarters: ["vvvv"] },
  { name: "up", quarters: ["^^^^"] },
  { name: "left", quarters: ["<<<<"] },
  { name: "right", quarters: [">>>>"] },
  { name: "split-vertical", quarters: ["^^vv"] },
  { name: "split-horizontal", quarters: ["<><>"] },
  { name: "merge-vertical", quarters: ["vv^^"] },
  { name: "merge-horizontal", quarters: ["><><"] },
  { name: "shear-horizontal", quarters: ["<<>>"] },
  { name: "shear-vertical", quarters: ["v^v^"] },
  { name: "split", quarters: ["^^vv", "<><>"] },
  { name: "merge", quarters: ["vv^^", "><><"] },
];

function listNames(): string[] {
  const names: string[] = [];
  for (const gravity of NAMED_GRAVITIES) names.push(gravity.name);
  return names;
}

export const GRAVITIES: readonly string[] = listNames();

export function packsTwice(gravity: Gravity): boolean {
  return quartersOf(gravity).length === 2;
}

/** The drawings by which tiles slide after a move, each as the arrow of every cell. */
export function drawingsOf(grid: Grid, move: int): int[][] {
  const { gravities, gravityMap } = grid;
  if (gravityMap.length > 0) return [unitsOf(joinTexts(gravityMap, ""))];
  const drawings: int[][] = [];
  for (const quarters of quartersOf(gravities[move % gravities.length])) {
    drawings.push(enlarge(unitsOf(quarters), grid.rows, grid.cols));
  }
  return drawings;
}

function quartersOf(gravity: Gravity): readonly string[] {
  return NAMED_GRAVITIES[GRAVITIES.indexOf(gravity)].quarters;
}

function enlarge(quarters: readonly int[], rows: int, cols: int): int[] {
  const arrows = ints(rows * cols, 0);
  for (let row = 0; row < rows; row++) {
    const left = row < rows >> 1 ? 0 : 2;
    for (let col = 0; col < cols; col++) {
      arrows[row * cols + col] = quarters[col < cols >> 1 ? left : left + 1];
    }
  }
  return arrows;
}
