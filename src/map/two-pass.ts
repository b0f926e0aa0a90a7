/**
 * Two-pass linking. Between two floors the leftmost nodes are linked and so are the rightmost, every
 * node has one or two links, and no links cross.
 */
import type { Random } from "../core/random.ts";
import { zeros } from "../core/zeros.ts";
import type { Graph } from "./graph.ts";
import type { TwoPassShape } from "./shape.ts";

const RIGHT_CHANCE = 1 / 4;
const LEFT_CHANCE = 1 / 3;

/** The links between two floors, by rank from the left. Reused from floor to floor. */
interface FloorLinks {
  /** For each lower node, the leftmost and rightmost upper nodes that it leads to. */
  left: number[];
  right: number[];
  /** For each upper node, how many links reach it. */
  arrivals: number[];
}

export function linkTwoPass(shape: TwoPassShape, random: Random): Graph {
  const widths = shape.widths ?? drawWidths(shape, shape.width, random);
  const widest = Math.max(...widths);
  const links: FloorLinks = { left: zeros(widest), right: zeros(widest), arrivals: zeros(widest) };
  const graph: Graph = { floorStart: [0], columns: [], up: { start: [0], nodes: [] } };
  const { floorStart, columns, up } = graph;
  for (let floor = 0; floor < widths.length; floor++) {
    const lower = widths[floor];
    for (let column = 0; column < lower; column++) columns.push(column);
    floorStart.push(columns.length);
    if (floor + 1 < widths.length) {
      const upper = widths[floor + 1];
      firstPass(links, lower, upper, random);
      secondPass(links, lower, upper, shape.branching, random);
      // The passes favour one side, so a coin decides which side that is.
      appendLinks(graph, links, lower, upper, random.bits() < 0);
    } else for (let column = 0; column < lower; column++) up.start.push(up.nodes.length);
  }
  return graph;
}

/** Two floors can be linked exactly when neither is more than twice as wide as the other. */
function drawWidths(shape: TwoPassShape, width: readonly number[], random: Random): number[] {
  const widths = [shape.starts ?? random.between(width[0], width[1])];
  while (widths.length < shape.floors) {
    const below = widths[widths.length - 1];
    widths.push(
      random.between(Math.max(width[0], (below + 1) >> 1), Math.min(width[1], 2 * below)),
    );
  }
  return widths;
}

/**
 * Gives every lower node one link.
 *
 * An upper node that is passed over must get its link in the second pass, from the lower node before
 * it if that one has a link to spare, and otherwise from the one after. A choice is offered only if
 * that works, and if the nodes that remain on the two floors can still serve each other.
 */
function firstPass(links: FloorLinks, lower: number, upper: number, random: Random): void {
  const { left, arrivals } = links;
  for (let node = 0; node < upper; node++) arrivals[node] = 0;
  left[0] = 0;
  arrivals[0] = 1;
  let pointer = 0;
  let spare = 1;
  for (let node = 1; node < lower - 1; node++) {
    const lowerLeft = lower - 1 - node;
    if (upper - 2 - pointer > lowerLeft) pointer++;
    const previous = left[node - 1];
    const canStay = isCompletable(pointer, previous, spare, lowerLeft, upper, arrivals);
    const canStep = isCompletable(pointer + 1, previous, spare, lowerLeft, upper, arrivals);
    if (!canStay || (canStep && random.bits() < 0)) pointer++;
    left[node] = pointer;
    spare = pointer - previous - 1 > spare ? 0 : 1;
    if (++arrivals[pointer] === 2) pointer++;
  }
  if (lower === 1) return;
  left[lower - 1] = upper - 1;
  arrivals[upper - 1]++;
}

/** Whether the floors can still be linked if a node, with `lowerLeft` after it, takes `target`. */
function isCompletable(
  target: number,
  previous: number,
  spare: number,
  lowerLeft: number,
  upper: number,
  arrivals: readonly number[],
): boolean {
  const passedOver = target - previous - 1;
  const upperLeft = upper - 1 - target;
  if (upperLeft < 0 || passedOver > spare + 1) return false;
  const mostLinks = 2 * lowerLeft + (passedOver > spare ? 0 : 1);
  const mostArrivals = 2 * upperLeft + 1 - arrivals[target];
  return upperLeft <= mostLinks && lowerLeft <= mostArrivals;
}

/** Gives each lower node at most one more link, to a neighbour of its first target. */
function secondPass(
  { left, right, arrivals }: FloorLinks,
  lower: number,
  upper: number,
  branching: number,
  random: Random,
): void {
  for (let node = 0; node < lower; node++) {
    const target = left[node];
    const canGoLeft = node > 0 && right[node - 1] < target;
    const canGoRight = target < (node + 1 < lower ? left[node + 1] : upper - 1);
    // No later node could reach an unlinked node on the left, so that one comes first.
    const isOwed = canGoLeft && arrivals[target - 1] === 0;
    right[node] = target;
    if (!isOwed && canGoRight && takes(arrivals[target + 1], RIGHT_CHANCE * branching, random)) {
      arrivals[++right[node]]++;
    } else if (canGoLeft && takes(arrivals[target - 1], LEFT_CHANCE * branching, random)) {
      arrivals[--left[node]]++;
    }
  }
}

function takes(arrivals: number, chance: number, random: Random): boolean {
  return arrivals === 0 || (arrivals === 1 && random.chance(chance));
}

function appendLinks(
  { columns, up }: Graph,
  { left, right }: FloorLinks,
  lower: number,
  upper: number,
  isMirrored: boolean,
): void {
  const firstUpper = columns.length;
  for (let node = 0; node < lower; node++) {
    const from = isMirrored ? upper - 1 - right[lower - 1 - node] : left[node];
    const to = isMirrored ? upper - 1 - left[lower - 1 - node] : right[node];
    up.nodes.push(firstUpper + from);
    if (to > from) up.nodes.push(firstUpper + to);
    up.start.push(up.nodes.length);
  }
}
