// What can be asked of all the routes of a map. It shares no code with the product.

export const onFloor = (map, floor) => map.nodes.filter((node) => node.floor === floor);

/** Every route, as its nodes, from the given ones to the top. */
export function listRoutes(map, starts = onFloor(map, 0)) {
  const routes = [];
  const extend = (route, node) => {
    if (node.next.length === 0) routes.push([...route, node]);
    for (const id of node.next) extend([...route, node], map.nodes[id]);
  };
  for (const node of starts) extend([], node);
  return routes;
}

/**
 * The numbers that routes end with, if each begins with 0 and takes `step` at each node. Routes
 * that come to a node with the same number are followed as one, which keeps any height within reach.
 */
export function followRoutes(map, step) {
  const arrivals = map.nodes.map(({ floor }) => new Set(floor === 0 ? [0] : []));
  const ends = new Set();
  for (const node of map.nodes) {
    for (const before of arrivals[node.id]) {
      const after = step(before, node);
      if (node.next.length === 0) ends.add(after);
      for (const id of node.next) arrivals[id].add(after);
    }
    arrivals[node.id].clear();
  }
  return [...ends];
}

/** The same as `followRoutes`, by listing every route. */
export function followEveryRoute(map, step) {
  return [...new Set(listRoutes(map).map((route) => route.reduce(step, 0)))];
}

const BROKEN = -1;

/** Questions about the routes of a map. Each `is…` is a test of a node. */
export function routesOf(map, follow) {
  const breaks = (step) =>
    follow(map, (state, node) => (state === BROKEN ? BROKEN : step(state, node))).includes(BROKEN);
  return {
    /** How many such nodes each route passes. */
    counts: (isCounted) => follow(map, (count, node) => (isCounted(node) ? count + 1 : count)),
    /** Whether some route passes more than `most` in a row. */
    haveRowOver: (most, isInRow) =>
      breaks((row, node) => {
        if (!isInRow(node)) return 0;
        return row < most ? row + 1 : BROKEN;
      }),
    /** Whether some route has fewer than `gap` nodes between a first one and a second. */
    haveGapUnder: (gap, isFirst, isSecond = isFirst) =>
      breaks((wait, node) => {
        if (wait > 0 && isSecond(node)) return BROKEN;
        return isFirst(node) ? gap : Math.max(0, wait - 1);
      }),
    /** Whether some route comes to a lock before it has passed a key. */
    haveLockBeforeKey: (isLock, isKey) =>
      breaks((keys, node) => {
        if (keys === 0 && isLock(node)) return BROKEN;
        return isKey(node) ? 1 : keys;
      }),
  };
}
