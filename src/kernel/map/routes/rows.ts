/** Rows of like nodes along a route: streaks of one room, gaps without it, and corridors. */
import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import type { Neighbours } from "../graph.ts";

export interface NodeRow {
  /** Its first node: the lowest and leftmost, if several rows are as long. */
  from: int;
  length: int;
}

/** The longest row of linked nodes whose marks are all 1. */
export function longestRow(onward: Neighbours, marks: readonly int[]): NodeRow {
  const { start, nodes } = onward;
  const lengths = ints(marks.length, 0);
  const row: NodeRow = { from: 0, length: 0 };
  for (let node = marks.length - 1; node >= 0; node--) {
    if (marks[node] === 0) continue;
    let beyond = 0;
    for (let link = start[node]; link < start[node + 1]; link++) {
      beyond = Math.max(beyond, lengths[nodes[link]]);
    }
    lengths[node] = beyond + 1;
    if (lengths[node] < row.length) continue;
    row.from = node;
    row.length = lengths[node];
  }
  return row;
}

/**
 * Marks the nodes that have only one link onward, but for those that could have no more: on the top
 * floor, or just below a floor of one node.
 */
export function markCorridors(onward: Neighbours, floorStart: readonly int[], floors: int): int[] {
  const { start } = onward;
  const marks = ints(start.length - 1, 0);
  for (let floor = 0; floor + 1 < floors; floor++) {
    if (floorStart[floor + 2] - floorStart[floor + 1] === 1) continue;
    for (let node = floorStart[floor]; node < floorStart[floor + 1]; node++) {
      if (start[node + 1] - start[node] === 1) marks[node] = 1;
    }
  }
  return marks;
}
