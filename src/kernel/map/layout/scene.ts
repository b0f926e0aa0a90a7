import type { int } from "../../prelude/numbers.ts";
import { BOSS, type MapNode } from "../records.ts";

/** What is to be drawn: a map's own nodes, which stand at 0, 0 until a layout places them. */
export class Scene {
  readonly nodes: MapNode[] = [];
  /** The first node of each floor, and at the end the number of nodes. */
  readonly floorStart: int[] = [0];
  /** How many nodes fit side by side. */
  readonly slots: int;
  /** Whether a node stands in its column's slot. If not, each floor is spread evenly. */
  readonly isGrid: boolean;
  hasBoss: boolean = false;

  constructor(slots: int, isGrid: boolean) {
    this.slots = slots;
    this.isGrid = isGrid;
  }

  /** Nodes are added floor by floor, from left to right. */
  add(floor: int, column: int, room: string, next: int[]): void {
    const { nodes } = this;
    nodes.push({ id: nodes.length, floor, column, room, x: 0, y: 0, next });
  }

  endFloor(): void {
    this.floorStart.push(this.nodes.length);
  }

  /** Adds a floor with one node, which every node of the top floor leads to. */
  addBoss(): void {
    const { nodes, floorStart } = this;
    const floors = floorStart.length - 1;
    const boss = nodes.length;
    for (let id = floorStart[floors - 1]; id < boss; id++) nodes[id].next = [boss];
    this.add(floors, this.isGrid ? this.slots >> 1 : 0, BOSS, []);
    this.endFloor();
    this.hasBoss = true;
  }
}
