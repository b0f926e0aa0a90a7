/** Whether a map's drawing is clear, wherever its nodes have been moved. */
import { risingOrder } from "../../core/order.ts";
import { type Phrase, type Problem, say } from "../../core/refusal.ts";
import { sortInts } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { MapNode, RouteMap } from "../records.ts";

/** Nodes heaped in one place would give a problem for every pair. */
const MOST_PROBLEMS: int = 100;

/** A link, or a disc when `from` and `to` are one node, with its bounds along the run and across. */
class Mark {
  readonly from: MapNode;
  readonly to: MapNode;
  readonly isDisc: boolean;
  readonly low: float;
  readonly high: float;
  readonly lowAcross: float;
  readonly highAcross: float;

  constructor(from: MapNode, to: MapNode, radius: float, isSideways: boolean) {
    this.from = from;
    this.to = to;
    this.isDisc = from.id === to.id;
    const left = Math.min(from.x, to.x) - radius;
    const right = Math.max(from.x, to.x) + radius;
    const top = Math.min(from.y, to.y) - radius;
    const bottom = Math.max(from.y, to.y) + radius;
    this.low = isSideways ? left : top;
    this.high = isSideways ? right : bottom;
    this.lowAcross = isSideways ? top : left;
    this.highAcross = isSideways ? bottom : right;
  }

  named(): Phrase {
    if (this.isDisc) return say("drawn-node", { node: this.from.id });
    return say("drawn-link", { node: this.from.id, to: this.to.id });
  }

  endsAt(node: MapNode): boolean {
    return this.from.id === node.id || this.to.id === node.id;
  }

  /** Whether the ends of `other` lie on opposite sides of the line through this link. */
  parts(other: Mark): boolean {
    return this.sideOf(other.from) * this.sideOf(other.to) < 0;
  }

  squaredDistanceTo(node: MapNode): float {
    const { from, to } = this;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const squaredLength = dx * dx + dy * dy;
    const reach = (node.x - from.x) * dx + (node.y - from.y) * dy;
    let share: float = 0;
    if (squaredLength > 0) share = Math.max(0, Math.min(1, reach / squaredLength));
    const offX = from.x + share * dx - node.x;
    const offY = from.y + share * dy - node.y;
    return offX * offX + offY * offY;
  }

  private sideOf(node: MapNode): float {
    const { from, to } = this;
    return (to.x - from.x) * (node.y - from.y) - (to.y - from.y) * (node.x - from.x);
  }
}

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
    for (let later = at + 1; later < marks.length && marks[later].low <= mark.high; later++) {
      const other = marks[later];
      if (other.lowAcross > mark.highAcross || other.highAcross < mark.lowAcross) continue;
      const phrase = collision(mark, other, nodeRadius);
      if (phrase !== undefined) problems.push({ code: "overlap", phrase });
    }
  }
  return problems.slice(0, Math.min(problems.length, MOST_PROBLEMS));
}

function listMarks(map: RouteMap, isSideways: boolean): Mark[] {
  const { nodes } = map;
  const marks: Mark[] = [];
  for (const node of nodes) {
    marks.push(new Mark(node, node, map.picture.nodeRadius, isSideways));
    const next = node.next.slice();
    sortInts(next);
    for (const to of next) marks.push(new Mark(node, nodes[to], 0, isSideways));
  }
  const lows: float[] = [];
  for (const mark of marks) lows.push(mark.low);
  const sorted: Mark[] = [];
  for (const at of risingOrder(lows)) sorted.push(marks[at]);
  return sorted;
}

function collision(a: Mark, b: Mark, radius: float): Phrase | undefined {
  if (a.endsAt(b.from) || a.endsAt(b.to)) return undefined;
  if (!a.isDisc && !b.isDisc) {
    if (!a.parts(b) || !b.parts(a)) return undefined;
    return say("drawn-across", { upper: a.named(), lower: b.named() });
  }
  const disc = a.isDisc ? a : b;
  const other = a.isDisc ? b : a;
  const reach = other.isDisc ? 2 * radius : radius;
  if (other.squaredDistanceTo(disc.from) >= reach * reach) return undefined;
  return say("drawn-over", { upper: other.named(), lower: disc.named() });
}
