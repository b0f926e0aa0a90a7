// The rules that keep routes from being dull, judged on a list of every route or way.
// It shares no code with the product.

const widthOf = (map, floor) => map.nodes.filter((node) => node.floor === floor).length;

/** The lengths of the rows of items that pass `test`. */
function rowsIn(items, test) {
  const marks = items.map((item) => (test(item) ? "x" : " ")).join("");
  return marks.split(" ").map(({ length }) => length);
}

const mostOf = (counts) => counts.reduce((most, count) => Math.max(most, count), 0);

function longestStreakOf(routes, room) {
  return mostOf(routes.flatMap((route) => rowsIn(route, (node) => node.room === room)));
}

function longestCorridorOf(map, routes) {
  const widths = Array.from({ length: map.floors + 1 }, (_, floor) => widthOf(map, floor));
  const isCounted = ({ floor, next }) =>
    next.length === 1 && floor < map.floors - 1 && widths[floor + 1] > 1;
  return mostOf(routes.flatMap((route) => rowsIn(route, isCounted)));
}

/** The three figures of `analyzeMap`. */
export function dullnessOf(map, routes) {
  const rooms = [...new Set(map.nodes.map(({ room }) => room))];
  const choices = routes.map((route) => route.filter(({ next }) => next.length > 1).length);
  return {
    longestStreak: mostOf(rooms.map((room) => longestStreakOf(routes, room))),
    longestCorridor: longestCorridorOf(map, routes),
    fewestChoices: choices.reduce((least, count) => Math.min(least, count)),
  };
}

/** Whether two ways from one node to another pass the same rooms. */
function hasTwinWays(map) {
  const isExempt = map.nodes.map(({ floor }) => floor === map.floors || widthOf(map, floor) === 1);
  return map.nodes.some((start) => {
    const seen = new Set();
    const meetsTwin = (node, rooms) => {
      if (isExempt[node.id]) return false;
      const way = `${node.id} by ${rooms}`;
      if (seen.has(way)) return true;
      seen.add(way);
      return node.next.some((id) => meetsTwin(map.nodes[id], `${rooms}|${node.room}`));
    };
    return meetsTwin(start, "");
  });
}

export function choiceFaults(map, { rooms, maxCorridor, distinctBranches }, routes) {
  const faults = [];
  for (const [room, { maxStreak, minGap }] of Object.entries(rooms)) {
    if (maxStreak !== undefined && longestStreakOf(routes, room) > maxStreak)
      faults.push(`maxStreak of ${room}`);
    const isCrowded = (route) =>
      route
        .filter((node) => node.room === room)
        .some((node, at, met) => at > 0 && node.floor - met[at - 1].floor - 1 < minGap);
    if (minGap !== undefined && routes.some(isCrowded)) faults.push(`minGap of ${room}`);
  }
  if (maxCorridor !== undefined && longestCorridorOf(map, routes) > maxCorridor)
    faults.push("maxCorridor");
  if (distinctBranches && hasTwinWays(map)) faults.push("distinctBranches");
  return faults;
}
