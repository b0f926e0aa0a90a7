/** Whether a map has the shape that its options state. What they leave unsaid is not checked. */
import type { Problem } from "../core/problem.ts";
import { plural, show } from "../core/wording.ts";
import { lastFloor } from "./link-problems.ts";
import type { MapNode, MapOptions, RouteMap } from "./types.ts";

export function findShapeProblems(map: RouteMap, options: MapOptions): Problem[] {
  const floors: MapNode[][] = [];
  for (let floor = 0; floor < map.floors; floor++) floors.push([]);
  for (const node of map.nodes) floors[node.floor]?.push(node);
  let problems = findWidthProblems(floors, options);
  if (options.boss !== undefined && options.boss !== (lastFloor(map) === map.floors)) {
    const message = `boss is ${options.boss}, but the map has ${options.boss ? "none" : "one"}`;
    problems.push({ code: "boss", message });
  }
  if (options.method === "two-pass") problems = problems.concat(findTwoPassProblems(floors));
  if (options.method === "walk") problems = problems.concat(findWalkProblems(map));
  return problems;
}

function findWidthProblems(floors: readonly MapNode[][], options: MapOptions): Problem[] {
  const problems: Problem[] = [];
  const { starts, width, widths, walks, columns } = options;
  floors.forEach((nodes, floor) => {
    const check = (code: string, option: string, bounds?: number | readonly number[]): void => {
      if (bounds === undefined) return;
      const [least, most] = typeof bounds === "number" ? [bounds, bounds] : bounds;
      if (nodes.length >= least && nodes.length <= most) return;
      const message = `floor ${floor} has ${plural(nodes.length, "node")}, but ${option} allows ${show(bounds)}`;
      problems.push({ code, message });
    };
    if (floor === 0 && starts !== undefined) check("starts", "starts", starts);
    else check("width", "width", width);
    check("width", "widths", widths?.[floor]);
    if (walks !== undefined) check("width", "walks", [1, walks]);
    for (const { id, column } of nodes) {
      if (columns === undefined || column < columns) continue;
      const message = `node ${id} is in column ${column}, off a grid of ${plural(columns, "column")}`;
      problems.push({ code: "width", message });
    }
  });
  return problems;
}

/**
 * In a map with no crossings and no stray nodes, the leftmost nodes are bound to be linked, and the
 * rightmost too, which leaves the numbers of links to check.
 */
function findTwoPassProblems(floors: readonly MapNode[][]): Problem[] {
  const problems: Problem[] = [];
  const report = (id: number, fault: string): void => {
    const message = `node ${id} has ${fault}, but the two-pass method allows two`;
    problems.push({ code: "method", message });
  };
  for (const nodes of floors.slice(0, -1)) {
    const arrivals = new Map<number, number>();
    for (const { id, next } of nodes) {
      if (next.length > 2) report(id, `${next.length} links up`);
      for (const to of next) arrivals.set(to, (arrivals.get(to) ?? 0) + 1);
    }
    arrivals.forEach((count, id) => {
      if (count > 2) report(id, `${count} links from below`);
    });
  }
  return problems;
}

function findWalkProblems({ nodes, floors }: RouteMap): Problem[] {
  const problems: Problem[] = [];
  for (const { id, column, next } of nodes) {
    for (const to of next) {
      const step = Math.abs(nodes[to].column - column);
      if (step <= 1 || nodes[to].floor === floors) continue;
      const message = `the link from node ${id} to ${to} moves ${step} columns, but a walk moves at most one`;
      problems.push({ code: "method", message });
    }
  }
  return problems;
}
