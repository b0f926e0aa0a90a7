/** Whether a map's drawing is clear, wherever its nodes have been moved. */

import { risingOrder } from "../../core/order.ts";
import { type Phrase, type Problem, say } from "../../core/refusal.ts";
import { sortInts } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { Mark } from "../layout/marks.ts";
import type { RouteMap } from "../records.ts";

/** Nodes heaped in one place would give a problem for every pair. */
const MOST_PROBLEMS: int = 100;

/** @param isSideways Whether the run travels left or right. */
export function findDrawingProblems(map: RouteMap, isSideways: boolean): Problem[] {
  const { width, height, nodeRadius } = map.picture;
  const problems: Problem[] = [];
  for (const node of map.nodes) {
    const { id, x, y } = node;
    if (Math.min(Math.min(x, y), Math.min(width - x, height - y)) >= nodeRadius) continue;
    problems.push({ code: "outside-picture", phrase: say("node-outside", { node: id }) });
  }
  // Sorted along the run, a mark need only meet those that begin before it ends.
  const marks = listMarks(map, isSideways);
  for (let at = 0; at < marks.length && problems.length < MOST_PROBLEMS; at++) {
    const mark = marks[at];
    const end = isSideways ? mark.right : mark.bottom;
    for (let later = at + 1; later < marks.length; later++) {
      const other = marks[later];
      if ((isSideways ? other.left : other.top) > end) break;
      if (!mark.meets(other, nodeRadius)) continue;
      problems.push({ code: "overlap", phrase: collision(mark, other) });
    }
  }
  return problems.slice(0, Math.min(problems.length, MOST_PROBLEMS));
}

function listMarks(map: RouteMap, isSideways: boolean): Mark[] {
  const { nodes } = map;
  const marks: Mark[] = [];
  for (const node of nodes) {
    marks.push(new Mark(node, node, map.picture.nodeRadius));
    const next = node.next.slice();
    sortInts(next);
    for (const to of next) marks.push(new Mark(node, nodes[to], 0));
  }
  const lows: float[] = [];
  for (const mark of marks) lows.push(isSideways ? mark.left : mark.top);
  const sorted: Mark[] = [];
  for (const at of risingOrder(lows)) sorted.push(marks[at]);
  return sorted;
}

function collision(a: Mark, b: Mark): Phrase {
  if (a.isDisc) return say("drawn-over", { upper: named(b), lower: named(a) });
  return say(b.isDisc ? "drawn-over" : "drawn-across", { upper: named(a), lower: named(b) });
}

function named(mark: Mark): Phrase {
  if (mark.isDisc) return say("drawn-node", { node: mark.from.id });
  return say("drawn-link", { node: mark.from.id, to: mark.to.id });
}
