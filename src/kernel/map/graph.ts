import { ints } from "../prelude/lists.ts";
import type { int } from "../prelude/numbers.ts";
import type { MapNode } from "./records.ts";

/** Each node's neighbours in one direction: `nodes[start[node]]` up to `nodes[start[node + 1]]`. */
export class Neighbours {
  readonly start: int[];
  readonly nodes: int[];

  constructor(start: int[], nodes: int[]) {
    this.start = start;
    this.nodes = nodes;
  }

  of(node: int): int[] {
    const { nodes } = this;
    const first = this.start[node];
    const end = this.start[node + 1];
    // Nearly every node has one or two, and writing those out is much quicker than slicing.
    if (end === first + 1) return [nodes[first]];
    return end === first + 2 ? [nodes[first], nodes[first + 1]] : nodes.slice(first, end);
  }

  /** The same links, seen from their other ends, which are `count` nodes. */
  reversed(count: int): Neighbours {
    const { start, nodes } = this;
    // Each entry begins as the end of its node's run, and is counted down to the run's start.
    const backStart = ints(count + 1, 0);
    for (let link = 0; link < nodes.length; link++) backStart[nodes[link]]++;
    for (let node = 1; node <= count; node++) backStart[node] += backStart[node - 1];
    const backNodes = ints(nodes.length, 0);
    for (let node = start.length - 2; node >= 0; node--) {
      for (let link = start[node]; link < start[node + 1]; link++) {
        const other = nodes[link];
        backStart[other]--;
        backNodes[backStart[other]] = node;
      }
    }
    return new Neighbours(backStart, backNodes);
  }
}

/** A map's nodes and links, as the algorithms see them. Nodes are numbered floor by floor. */
export class Graph {
  /** The first node of each floor, and at the end the number of nodes. */
  readonly floorStart: int[];
  /** Each node's column. */
  readonly columns: int[];
  /** The nodes that each node leads to. */
  readonly up: Neighbours;

  constructor(floorStart: int[], columns: int[], up: Neighbours) {
    this.floorStart = floorStart;
    this.columns = columns;
    this.up = up;
  }

  /** Each node's floor. */
  listFloors(): int[] {
    const floors: int[] = [];
    for (let floor = 1; floor < this.floorStart.length; floor++) {
      while (floors.length < this.floorStart[floor]) floors.push(floor - 1);
    }
    return floors;
  }
}

/** The links that a map's nodes hold. */
export function linksOf(nodes: readonly MapNode[]): Neighbours {
  let count = 0;
  for (const node of nodes) count += node.next.length;
  const start = ints(nodes.length + 1, 0);
  const ends = ints(count, 0);
  let link = 0;
  for (let id = 0; id < nodes.length; id++) {
    for (const to of nodes[id].next) {
      ends[link] = to;
      link++;
    }
    start[id + 1] = link;
  }
  return new Neighbours(start, ends);
}
