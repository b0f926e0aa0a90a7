// The rules that keep routes from being dull. It shares no code with the product.

function widthsOf(map) {
  const widths = new Array(map.floors + 1).fill(0);
  for (const { floor } of map.nodes) widths[floor]++;
  return widths;
}

/** A test of whether a node has one way on, where the floor above has more. */
function corridorTest(map) {
  const widths = widthsOf(map);
  return ({ floor, next }) => next.length === 1 && floor < map.floors - 1 && widths[floor + 1] > 1;
}

/** The lengths of the rows of items that pass `test`. */
function rowsIn(items, test) {
  const marks = items.map((item) => (test(item) ? "x" : " ")).join("");
  return marks.split(" ").map(({ length }) => length);
}

const mostOf = (counts) => counts.reduce((most, count) => Math.max(most, count), 0);

/** The three figures of `analyzeMap`, from a list of routes. */
export function dullnessOf(map, routes) {
  const rooms = [...new Set(map.nodes.map(({ room }) => room))];
  const longestRow = (test) => mostOf(routes.flatMap((route) => rowsIn(route, test)));
  const choices = routes.map((route) => route.filter(({ next }) => next.length > 1).length);
  return {
    longestStreak: mostOf(rooms.map((room) => longestRow((node) => node.room === room))),
    longestCorridor: longestRow(corridorTest(map)),
    fewestChoices: choices.reduce((least, count) => Math.min(least, count)),
  };
}

/** Whether two ways from one node to another pass the same rooms. Both are walked in step. */
function hasTwinWays(map) {
  const widths = widthsOf(map);
  const isExempt = ({ floor }) => floor === map.floors || widths[floor] === 1;
  const tried = new Set();
  const meet = (leftId, rightId) => {
    const [left, right] = [map.nodes[leftId], map.nodes[rightId]];
    const pair = `${leftId} ${rightId}`;
    if (isExempt(left) || left.room !== right.room || tried.has(pair)) return false;
    tried.add(pair);
    return left === right || left.next.some((a) => right.next.some((b) => meet(a, b)));
  };
  const partsAndMeets = ({ next }) =>
    next.some((a, at) => next.slice(0, at).some((b) => meet(a, b)));
  return map.nodes.some((fork) => !isExempt(fork) && partsAndMeets(fork));
}

/** @param routes What `routesOf` gives. */
export function choiceFaults(map, { rooms, maxCorridor, distinctBranches }, routes) {
  const faults = [];
  for (const [room, { maxStreak, minGap }] of Object.entries(rooms)) {
    const isRoom = (node) => node.room === room;
    if (maxStreak !== undefined && routes.haveRowOver(maxStreak, isRoom))
      faults.push(`maxStreak of ${room}`);
    if (minGap !== undefined && routes.haveGapUnder(minGap, isRoom))
      faults.push(`minGap of ${room}`);
  }
  if (maxCorridor !== undefined && routes.haveRowOver(maxCorridor, corridorTest(map)))
    faults.push("maxCorridor");
  if (distinctBranches && hasTwinWays(map)) faults.push("distinctBranches");
  return faults;
}
