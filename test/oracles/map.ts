// The rules of maps, written as plainly as possible and sharing no code with the product.
// Each function lists what is wrong, so a good map gives an empty list.

const onFloor = (map, floor) => map.nodes.filter((node) => node.floor === floor);
const linksFrom = (map, nodes) =>
  nodes.flatMap((from) => from.next.map((id) => ({ from, to: map.nodes[id] })));
const isWithin = (count, [least, most]) => count >= least && count <= most;

/** Every route, as its nodes, from the given ones to the top. */
export function listRoutes(map, starts = onFloor(map, 0)) {
  return starts.flatMap((node) => {
    const onward = listRoutes(
      map,
      node.next.map((id) => map.nodes[id]),
    );
    return node.next.length === 0 ? [[node]] : onward.map((route) => [node, ...route]);
  });
}

/** What holds for every map: order, no crossings, no stray nodes, and a boss above all. */
export function structureFaults(map) {
  const faults = [];
  const top = map.nodes.at(-1).floor;
  const reached = new Set(map.nodes.flatMap((node) => node.next));
  map.nodes.forEach((node, index) => {
    const before = map.nodes[index - 1];
    if (node.id !== index) faults.push(`id of ${index}`);
    if (before && (before.floor - node.floor || before.column - node.column) >= 0)
      faults.push(`order at ${index}`);
    if (node.floor > 0 && !reached.has(index)) faults.push(`unreachable ${index}`);
    if (node.floor < top && node.next.length === 0) faults.push(`dead end ${index}`);
    if (new Set(node.next).size < node.next.length) faults.push(`doubled link from ${index}`);
    if (node.next.some((id) => map.nodes[id].floor !== node.floor + 1))
      faults.push(`skip from ${index}`);
    if ((node.room === "boss") !== (node.floor === map.floors)) faults.push(`boss at ${index}`);
  });
  if (onFloor(map, map.floors).length > 1 || top < map.floors - 1) faults.push("top floor");
  for (let floor = 0; floor < top; floor++) {
    const links = linksFrom(map, onFloor(map, floor));
    const crosses = (a, b) => a.from.column < b.from.column && a.to.column > b.to.column;
    if (links.some((a) => links.some((b) => crosses(a, b)))) faults.push(`crossing above ${floor}`);
  }
  return faults;
}

/** The sizes in `options`, and the rules of its method. */
export function shapeFaults(map, options) {
  const faults = [];
  if (map.floors !== options.floors) faults.push("floors");
  if ((map.nodes.at(-1).room === "boss") !== options.boss) faults.push("boss");
  for (let floor = 0; floor < map.floors; floor++) {
    const nodes = onFloor(map, floor);
    const exact = (floor === 0 ? options.starts : undefined) ?? options.widths?.[floor];
    const bounds = exact === undefined ? (options.width ?? [1, options.walks]) : [exact, exact];
    if (!isWithin(nodes.length, bounds)) faults.push(`width of ${floor}`);
    if (nodes.some(({ column }) => column >= (options.columns ?? nodes.length)))
      faults.push(`columns of ${floor}`);
    if (floor === map.floors - 1) continue;
    const links = linksFrom(map, nodes);
    const upper = onFloor(map, floor + 1);
    if (options.method === "walk") {
      if (links.some(({ from, to }) => Math.abs(from.column - to.column) > 1))
        faults.push(`stride from ${floor}`);
      continue;
    }
    if (!nodes[0].next.includes(upper[0].id)) faults.push(`left side of ${floor}`);
    if (!nodes.at(-1).next.includes(upper.at(-1).id)) faults.push(`right side of ${floor}`);
    if (nodes.some((node) => node.next.length > 2)) faults.push(`three links up from ${floor}`);
    if (upper.some((node) => links.filter(({ to }) => to === node).length > 2))
      faults.push(`three links into ${floor + 1}`);
  }
  return faults;
}

/**
 * For every route, how many of a room it passes and its longest run without one. Routes that agree
 * on those so far are followed as one, which keeps tall maps within reach.
 */
function followRoutes(map, room) {
  const arrivals = map.nodes.map(({ floor }) => new Map(floor === 0 ? [["", [0, 0, 0]]] : []));
  const ends = [];
  for (const node of map.nodes.filter(({ floor }) => floor < map.floors)) {
    for (const [count, run, longest] of arrivals[node.id].values()) {
      const state =
        node.room === room ? [count + 1, 0, longest] : [count, run + 1, Math.max(longest, run + 1)];
      if (node.floor === map.floors - 1) ends.push({ count: state[0], longest: state[2] });
      else for (const id of node.next) arrivals[id].set(state.join(), state);
    }
  }
  return ends;
}

/** The same as `followRoutes`, by listing every route. */
export function measureEveryRoute(map, room) {
  return listRoutes(map).map((route) => {
    const marks = route
      .filter(({ floor }) => floor < map.floors)
      .map((node) => (node.room === room ? "x" : "."));
    const gaps = marks.join("").split("x");
    return { count: gaps.length - 1, longest: Math.max(...gaps.map((gap) => gap.length)) };
  });
}

/** The room rules in `options`, which must be spelt out and not left to a preset. */
export function roomFaults(map, { rooms, fixed = {}, distinctForks }, measure = followRoutes) {
  const faults = [];
  const fromBottom = (floor) => (floor < 0 ? floor + map.floors : floor);
  const fixedRooms = new Map(
    Object.entries(fixed).map(([floor, room]) => [fromBottom(Number(floor)), room]),
  );
  const rules = new Map(Object.entries(rooms));
  const nodes = map.nodes.filter(({ floor }) => floor < map.floors);
  for (const { id, floor, room, next } of nodes) {
    const { weight = 1, minFloor = 0, maxFloor = Infinity, repeat = true } = rules.get(room) ?? {};
    const nextRooms = next.map((to) => map.nodes[to].room);
    if (!rules.has(room)) faults.push(`unknown room at ${id}`);
    if (fixedRooms.has(floor) ? fixedRooms.get(floor) !== room : weight === 0)
      faults.push(`fixed at ${id}`);
    if (!isWithin(floor, [fromBottom(minFloor), fromBottom(maxFloor)]))
      faults.push(`floors at ${id}`);
    if (!repeat && nextRooms.includes(room)) faults.push(`repeat at ${id}`);
    if (distinctForks && !fixedRooms.has(floor + 1) && new Set(nextRooms).size < next.length)
      faults.push(`fork at ${id}`);
  }
  for (const [room, { total, perRoute, maxGap }] of rules) {
    if (total && !isWithin(nodes.filter((node) => node.room === room).length, total))
      faults.push(`total of ${room}`);
    if (perRoute === undefined && maxGap === undefined) continue;
    const routes = measure(map, room);
    if (perRoute && routes.some(({ count }) => !isWithin(count, perRoute)))
      faults.push(`perRoute of ${room}`);
    if (routes.some(({ longest }) => longest > (maxGap ?? Infinity)))
      faults.push(`maxGap of ${room}`);
  }
  return faults;
}

function distanceToLink(point, { from, to }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy);
  const share = Math.min(1, Math.max(0, along));
  return Math.hypot(from.x + share * dx - point.x, from.y + share * dy - point.y);
}

function areDrawnAcross(a, b) {
  const turn = (p, q, r) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
  const parts = (link, other) =>
    turn(link.from, link.to, other.from) * turn(link.from, link.to, other.to) < 0;
  return parts(a, b) && parts(b, a);
}

/** The guarantees of the picture. Each floor is compared with the two below it and the two above. */
export function drawingFaults(map) {
  const faults = [];
  const { width, height, nodeRadius } = map.picture;
  for (let floor = 0; floor <= map.floors; floor++) {
    const nodes = onFloor(map, floor);
    const near = map.nodes.filter((node) => Math.abs(node.floor - floor) <= 2);
    const nearLinks = linksFrom(map, near);
    for (const node of nodes) {
      const { id, x, y } = node;
      if (!Number.isInteger(x) || !Number.isInteger(y)) faults.push(`fraction at ${id}`);
      if (Math.min(x, y, width - x, height - y) < nodeRadius) faults.push(`outside at ${id}`);
      if (
        near.some(
          (other) => other !== node && Math.hypot(other.x - x, other.y - y) < 2 * nodeRadius,
        )
      )
        faults.push(`overlap at ${id}`);
      const passing = nearLinks.filter(({ from, to }) => from !== node && to !== node);
      if (passing.some((link) => distanceToLink(node, link) < nodeRadius))
        faults.push(`link through ${id}`);
    }
    if (linksFrom(map, nodes).some((a) => nearLinks.some((b) => areDrawnAcross(a, b))))
      faults.push(`drawn crossing above ${floor}`);
  }
  return faults;
}

/** Everything, against the options that the map records. */
export function mapFaults(map, measure = followRoutes) {
  return [
    ...structureFaults(map),
    ...shapeFaults(map, map.options),
    ...roomFaults(map, map.options, measure),
    ...drawingFaults(map),
  ];
}
