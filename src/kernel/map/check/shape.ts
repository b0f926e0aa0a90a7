/** Whether a map has the shape that its options state. What they leave unsaid is not checked. */

import { glimpse } from "../../core/glimpse.ts";
import type { Options } from "../../core/options.ts";
import { type Problem, say } from "../../core/refusal.ts";
import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { asList, type Value } from "../../prelude/values.ts";
import type { Graph } from "../graph.ts";
import { boundsOf } from "../options/forms.ts";
import type { Spanned } from "../options/spans.ts";
import { lastFloor, type RouteMap } from "../records.ts";

const MOST_TWO_PASS_LINKS: int = 2;

export class ShapeCheck {
  private readonly map: RouteMap;
  private readonly graph: Graph;
  private readonly options: Options;
  /** The entries of `widthAt`. */
  private readonly stated: readonly Spanned[];
  private readonly problems: Problem[] = [];

  constructor(map: RouteMap, graph: Graph, options: Options, stated: readonly Spanned[]) {
    this.stated = stated;
    this.map = map;
    this.graph = graph;
    this.options = options;
  }

  findProblems(): Problem[] {
    const { map, options } = this;
    for (let floor = 0; floor < map.floors; floor++) this.checkFloor(floor);
    const hasBoss = lastFloor(map) === map.floors;
    if (options.has("boss") && options.flag("boss") !== hasBoss) {
      const phrase = say(hasBoss ? "boss-unwanted" : "boss-missing", {});
      this.problems.push({ code: "boss", phrase });
    }
    if (!options.has("method")) return this.problems;
    if (options.text("method") === "walk") this.checkWalks();
    else this.checkTwoPass();
    return this.problems;
  }

  private checkFloor(floor: int): void {
    const { options } = this;
    const { floorStart, columns } = this.graph;
    let isStated = floor === 0 && options.has("starts");
    if (isStated) this.checkWidth(floor, "starts", options.value("starts"));
    for (const entry of this.stated) {
      if (!entry.span.holds(floor)) continue;
      this.checkWidth(floor, "widthAt", entry.value);
      isStated = true;
    }
    if (!isStated && options.has("width")) this.checkWidth(floor, "width", options.value("width"));
    if (options.has("widths")) {
      const widths = asList(options.value("widths"));
      if (floor < widths.length) this.checkWidth(floor, "widths", widths[floor]);
    }
    if (options.has("walks")) this.checkWidth(floor, "walks", [1, options.whole("walks")]);
    if (!options.has("columns")) return;
    const count = options.whole("columns");
    for (let node = floorStart[floor]; node < floorStart[floor + 1]; node++) {
      if (columns[node] < count) continue;
      const phrase = say("node-off-grid", { node, column: columns[node], columns: count });
      this.problems.push({ code: "width", phrase });
    }
  }

  private checkWidth(floor: int, option: string, allowed: Value): void {
    const count = this.widthOf(floor);
    if (boundsOf(allowed).holds(count)) return;
    const phrase = say("wrong-width", { floor, count, option, allowed: glimpse(allowed) });
    this.problems.push({ code: option === "starts" ? "starts" : "width", phrase });
  }

  /**
   * In a map with no crossings and no stray nodes, the leftmost nodes are bound to be linked, and the
   * rightmost too, which leaves the numbers of links to check.
   */
  private checkTwoPass(): void {
    const { nodes, floors } = this.map;
    const { floorStart } = this.graph;
    const arrivals = ints(nodes.length, 0);
    for (let floor = 1; floor < floors; floor++) {
      if (this.isChoked(floor - 1)) continue;
      for (let node = floorStart[floor - 1]; node < floorStart[floor]; node++) {
        this.checkLinks("too-many-links-up", node, nodes[node].next.length);
        for (const to of nodes[node].next) arrivals[to]++;
      }
      for (let node = floorStart[floor]; node < floorStart[floor + 1]; node++) {
        this.checkLinks("too-many-links-in", node, arrivals[node]);
      }
    }
  }

  /** A floor of one node is linked to all of its neighbours, whatever the method. */
  private isChoked(lower: int): boolean {
    return this.widthOf(lower) === 1 || this.widthOf(lower + 1) === 1;
  }

  private widthOf(floor: int): int {
    return this.graph.floorStart[floor + 1] - this.graph.floorStart[floor];
  }

  private checkLinks(reason: string, node: int, links: int): void {
    if (links <= MOST_TWO_PASS_LINKS) return;
    this.problems.push({ code: "method", phrase: say(reason, { node, links }) });
  }

  private checkWalks(): void {
    const { nodes, floors } = this.map;
    for (let node = 0; node < nodes.length; node++) {
      for (const to of nodes[node].next) {
        const step = Math.abs(nodes[to].column - nodes[node].column);
        if (step <= 1 || nodes[to].floor === floors || this.isChoked(nodes[node].floor)) continue;
        this.problems.push({ code: "method", phrase: say("step-too-wide", { node, to, step }) });
      }
    }
  }
}
