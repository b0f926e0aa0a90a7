import { listOf, whole } from "../kernel/core/schema.ts";
import type { MapNode, RouteMap } from "../library/map/types.ts";
import { voice } from "./voice.ts";

export interface Link {
  from: MapNode;
  to: MapNode;
}

/** The part of a map to pick out. */
export interface Highlight {
  hasNode(node: MapNode): boolean;
  hasLink(link: Link): boolean;
}

export function linksOf(map: RouteMap): Link[] {
  return map.nodes.flatMap((from) => from.next.map((id) => ({ from, to: map.nodes[id] })));
}

/** Checks that `route` is a chain of linked nodes. It may be partial, as a run's is. */
export function highlightOf(map: RouteMap, route: readonly number[] = []): Highlight {
  const ids = voice.parse<number[]>(
    listOf(whole(0, map.nodes.length - 1)),
    route,
    "write-options",
    ["route"],
  );
  const successors = new Map<number, number | undefined>();
  ids.forEach((id, step) => {
    const next: number | undefined = ids[step + 1];
    if (next !== undefined && !map.nodes[id].next.includes(next)) {
      throw voice.error("invalid-input", "highlight-not-linked", { from: id, to: next }, [
        ["route"],
      ]);
    }
    successors.set(id, next);
  });
  return {
    hasNode: (node) => successors.has(node.id),
    hasLink: ({ from, to }) => successors.get(from.id) === to.id,
  };
}
