/**
 * The grid that walks climb, at most one column to either side a step. Its cell
 * `floor * columns + column` holds a bit for each step that leaves it.
 */
import { zeros } from "../core/zeros.ts";
import type { Graph } from "./graph.ts";

/** Marks a visited cell of the top floor, which no step leaves. */
export const SUMMIT = 8;

/** The bit for a step of -1, 0 or 1 columns. */
export function exitBit(step: number): number {
  return 1 << (step + 1);
}

/** Whether a step from `cell`, which must stay on the grid, would cross one from its neighbour. */
export function wouldCross(exits: readonly number[], cell: number, step: number): boolean {
  return step !== 0 && (exits[cell + step] & exitBit(-step)) !== 0;
}

/** The graph whose nodes are the visited cells. */
export function gridGraph(exits: readonly number[], columnCount: number): Graph {
  const floorStart = [0];
  const columns: number[] = [];
  const nodeAt = zeros(exits.length);
  for (let cell = 0; cell < exits.length; ) {
    for (let column = 0; column < columnCount; column++, cell++) {
      if (exits[cell] !== 0) nodeAt[cell] = columns.push(column) - 1;
    }
    floorStart.push(columns.length);
  }
  const start = [0];
  const nodes: number[] = [];
  for (let cell = 0; cell < exits.length; cell++) {
    if (exits[cell] === 0) continue;
    for (let step = -1; step <= 1; step++) {
      if (exits[cell] & exitBit(step)) nodes.push(nodeAt[cell + columnCount + step]);
    }
    start.push(nodes.length);
  }
  return { floorStart, columns, up: { start, nodes } };
}
