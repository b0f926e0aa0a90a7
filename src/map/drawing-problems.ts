/** Whether a map's drawing is clear, wherever its nodes have been moved. */
import type { Problem } from "../core/problem.ts";
import type { MapNode, RouteMap } from "./types.ts";

/** Nodes heaped in one place would give a problem for every pair. */
const MOST_PROBLEMS = 100;

type Axis = "x" | "y";

/** A link, or a disc when `from` and `to` are one node, with its bounds on the two axes. */
interface Mark {
  from: MapNode;
  to: MapNode;
  low: number;
  high: number;
  lowAcross: number;
  highAcross: number;
}

export function findDrawingProblems(map: RouteMap): Problem[] {
  const { width, height, nodeRadius } = map.picture;
  const problems: Problem[] = [];
  for (const { id, x, y } of map.nodes) {
    if (Math.min(x, y, width - x, height - y) >= nodeRadius) continue;
    problems.push({ code: "outside-picture", message: `node ${id} reaches outside the picture` });
  }
  // Sorted along the run, a mark need only meet those that begin before it ends.
  const marks = listMarks(map).sort((a, b) => a.low - b.low || byIds(a, b));
  for (let at = 0; at < marks.length && problems.length < MOST_PROBLEMS; at++) {
    const mark = marks[at];
    for (let later = at + 1; later < marks.length && marks[later].low <= mark.high; later++) {
      const other = marks[later];
      if (other.lowAcross > mark.highAcross || other.highAcross < mark.lowAcross) continue;
      const message = describeCollision(mark, other, nodeRadius);
      if (message !== undefined) problems.push({ code: "overlap", message });
    }
  }
  return problems.slice(0, MOST_PROBLEMS);
}

function byIds(a: Mark, b: Mark): number {
  return a.from.id - b.from.id || a.to.id - b.to.id;
}

function listMarks({ nodes, picture, options }: RouteMap): Mark[] {
  const orientation = options?.layout?.orientation;
  const [along, across]: Axis[] =
    orientation === "left" || orientation === "right" ? ["x", "y"] : ["y", "x"];
  const mark = (from: MapNode, to: MapNode, radius: number): Mark => ({
    from,
    to,
    low: Math.min(from[along], to[along]) - radius,
    high: Math.max(from[along], to[along]) + radius,
    lowAcross: Math.min(from[across], to[across]) - radius,
    highAcross: Math.max(from[across], to[across]) + radius,
  });
  const marks: Mark[] = [];
  for (const node of nodes) {
    marks.push(mark(node, node, picture.nodeRadius));
    for (const id of node.next) marks.push(mark(node, nodes[id], 0));
  }
  return marks;
}

function describeCollision(a: Mark, b: Mark, radius: number): string | undefined {
  if (a.from === b.from || a.from === b.to || a.to === b.from || a.to === b.to) return undefined;
  if (a.from !== a.to && b.from !== b.to) {
    const cross = straddles(a, b) && straddles(b, a);
    return cross ? `${describe(a)} is drawn across ${describe(b)}` : undefined;
  }
  const [disc, other] = a.from === a.to ? [a, b] : [b, a];
  const reach = other.from === other.to ? 2 * radius : radius;
  const touches = squaredDistance(disc.from, other) < reach * reach;
  return touches ? `${describe(other)} is drawn over ${describe(disc)}` : undefined;
}

function describe({ from, to }: Mark): string {
  return from === to ? `node ${from.id}` : `the link from node ${from.id} to ${to.id}`;
}

/** Whether the ends of `other` lie on opposite sides of the line through `link`. */
function straddles({ from, to }: Mark, other: Mark): boolean {
  const side = ({ x, y }: MapNode): number =>
    (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
  return side(other.from) * side(other.to) < 0;
}

function squaredDistance({ x, y }: MapNode, { from, to }: Mark): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const projected = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, projected));
  const offX = from.x + share * dx - x;
  const offY = from.y + share * dy - y;
  return offX * offX + offY * offY;
}
