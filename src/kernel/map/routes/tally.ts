/**
 * The dynamic programme over routes. Routes are exponentially many, but what the poorest and the
 * richest of them hold beyond a node depends only on that node's neighbours.
 */
import { ints } from "../../prelude/lists.ts";
import { type int, MOST_INT } from "../../prelude/numbers.ts";
import { Bounds } from "../bounds.ts";
import type { Neighbours } from "../graph.ts";

export class RouteTally {
  private readonly onward: Neighbours;
  private readonly starts: readonly int[];
  /** For each node, the least and the most that a route gathers from it to the top. */
  private readonly least: int[];
  private readonly most: int[];

  /** @param starts The nodes at which routes begin. There must be one. */
  constructor(onward: Neighbours, starts: readonly int[]) {
    this.onward = onward;
    this.starts = starts;
    this.least = ints(onward.start.length - 1, 0);
    this.most = ints(onward.start.length - 1, 0);
  }

  /** The least and the most that a route gathers, where a node is worth `values[node]`, 0 or more. */
  count(values: readonly int[]): Bounds {
    const { least, most } = this;
    const { start, nodes } = this.onward;
    for (let node = values.length - 1; node >= 0; node--) {
      let low = start[node] === start[node + 1] ? 0 : MOST_INT;
      let high = 0;
      for (let link = start[node]; link < start[node + 1]; link++) {
        const other = nodes[link];
        if (least[other] < low) low = least[other];
        if (most[other] > high) high = most[other];
      }
      least[node] = low + values[node];
      most[node] = high + values[node];
    }
    return new Bounds(least[bestOf(this.starts, least, -1)], most[bestOf(this.starts, most, 1)]);
  }

  /** A route that gathered the least at the last count: the leftmost, if several did. */
  poorest(): int[] {
    return this.trace(this.least, -1);
  }

  richest(): int[] {
    return this.trace(this.most, 1);
  }

  private trace(gathered: readonly int[], sign: int): int[] {
    const route: int[] = [];
    let choices = this.starts;
    while (choices.length > 0) {
      const node = bestOf(choices, gathered, sign);
      route.push(node);
      choices = this.onward.of(node);
    }
    return route;
  }
}

/** The leftmost of the nodes that have gathered most, if `sign` is 1, or least, if it is -1. */
function bestOf(nodes: readonly int[], gathered: readonly int[], sign: int): int {
  let best = nodes[0];
  for (const node of nodes) {
    const lead = sign * (gathered[node] - gathered[best]);
    if (lead > 0 || (lead === 0 && node < best)) best = node;
  }
  return best;
}
