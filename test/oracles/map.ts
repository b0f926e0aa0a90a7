// The rules of maps, written as plainly as possible and sharing no code with the product.
// Each function lists what is wrong, so a good map gives an empty list.
import { choiceFaults } from "./map-choices.ts";
import { followRoutes, onFloor, routesOf } from "./map-routes.ts";

const lengthOf = (dx, dy) => Math.sqrt(dx * dx + dy * dy);
const isWithin = (count, bounds) =>
  typeof bounds === "number" ? count === bounds : count >= bounds[0] && count <= bounds[1];
const fromBottom = (map, floor) => (floor < 0 ? floor + map.floors : floor);

function linksFrom(map, nodes) {
  const links = [];
  for (const from of nodes) for (const id of from.next) links.push({ from, to: map.nodes[id] });
  return links;
}

/** The values of an option by span, such as `{ "1..3": value }`, that speak of `floor`. */
function valuesOn(map, option, floor) {
  return Object.entries(option ?? {})
    .filter(([key]) => isWithin(floor, spanOf(map, key)))
    .map(([, value]) => value);
}

function spanOf(map, key) {
  const ends = key.split("..").map((end) => fromBottom(map, Number(end)));
  return [ends[0], ends.at(-1)];
}

const crosses = (a, b) => a.from.column < b.from.column && a.to.column > b.to.column;

/** What holds for every map: order, no crossings, no stray nodes, and a boss above all. */
export function structureFaults(map) {
  const faults = [];
  const top = map.nodes.at(-1).floor;
  const reached = new Set(linksFrom(map, map.nodes).map(({ to }) => to.id));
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
    const stated = [floor === 0 ? options.starts : undefined, options.widths?.[floor]]
      .filter((width) => width !== undefined)
      .concat(valuesOn(map, options.widthAt, floor));
    const allowed = stated.length > 0 ? stated : [options.width ?? [1, options.walks]];
    if (!allowed.every((bounds) => isWithin(nodes.length, bounds)))
      faults.push(`width of ${floor}`);
    if (nodes.some(({ column }) => column >= (options.columns ?? nodes.length)))
      faults.push(`columns of ${floor}`);
    if (floor === map.floors - 1) continue;
    const links = linksFrom(map, nodes);
    const upper = onFloor(map, floor + 1);
    if (nodes.length === 1 || upper.length === 1) continue;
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

/** The room rules in `options`, which must be spelt out and not left to a preset. */
export function roomFaults(map, options, follow = followRoutes) {
  const { rooms, fixed = {}, distinctForks, pools } = options;
  const faults = [];
  const fixedRooms = new Map(
    Object.entries(fixed).map(([floor, room]) => [fromBottom(map, Number(floor)), room]),
  );
  const rules = new Map(Object.entries(rooms));
  const nodes = map.nodes.filter(({ floor }) => floor < map.floors);
  for (const { id, floor, room, next } of nodes) {
    const { weight = 1, minFloor = 0, maxFloor = Infinity, repeat = true } = rules.get(room) ?? {};
    const nextRooms = next.map((to) => map.nodes[to].room);
    if (!rules.has(room)) faults.push(`unknown room at ${id}`);
    const [pool] = valuesOn(map, pools, floor);
    const odds = pool === undefined ? weight : (new Map(Object.entries(pool)).get(room) ?? 0);
    if (fixedRooms.has(floor) ? fixedRooms.get(floor) !== room : odds === 0)
      faults.push(`fixed at ${id}`);
    const isExcused = fixedRooms.has(floor);
    if (!isExcused && !isWithin(floor, [fromBottom(map, minFloor), fromBottom(map, maxFloor)]))
      faults.push(`floors at ${id}`);
    if (!repeat && nextRooms.includes(room)) faults.push(`repeat at ${id}`);
    const isChoke = onFloor(map, floor).length === 1;
    const shy = nextRooms.filter((each) => !distinctForks?.except?.includes(each));
    if (distinctForks && !isChoke && !fixedRooms.has(floor + 1) && new Set(shy).size < shy.length)
      faults.push(`fork at ${id}`);
  }
  const routes = routesOf(map, follow);
  for (const [room, { total, perRoute, maxGap }] of rules) {
    if (total && !isWithin(nodes.filter((node) => node.room === room).length, total))
      faults.push(`total of ${room}`);
    const isRoom = (node) => node.room === room;
    const isOther = (node) => node.room !== room && node.floor < map.floors;
    if (perRoute && routes.counts(isRoom).some((count) => !isWithin(count, perRoute)))
      faults.push(`perRoute of ${room}`);
    if (maxGap !== undefined && routes.haveRowOver(maxGap, isOther))
      faults.push(`maxGap of ${room}`);
  }
  for (const [room, { perFloor, totalIn = {} }] of rules) {
    for (const [key, bounds] of Object.entries(totalIn)) {
      const held = nodes.filter(
        (node) => node.room === room && isWithin(node.floor, spanOf(map, key)),
      );
      if (!isWithin(held.length, bounds)) faults.push(`totalIn of ${room}`);
    }
    for (let floor = 0; perFloor !== undefined && floor < map.floors; floor++) {
      const count = onFloor(map, floor).filter((node) => node.room === room).length;
      if (!fixedRooms.has(floor) && !isWithin(count, perFloor)) faults.push(`perFloor of ${room}`);
    }
  }
  return faults;
}

/** The rules of routes and variants. */
export function routeFaults(map, options, follow = followRoutes) {
  const { rooms } = options;
  const routes = routesOf(map, follow);
  const faults = choiceFaults(map, options, routes);
  const hasAny = Object.values(rooms).some((each) => each.variants !== undefined);
  for (const [room, rules] of Object.entries(rooms)) {
    const { perRouteIn = {}, someRoute, notAfter, after, variants, variantGap } = rules;
    const fault = (rule, isBroken) => isBroken && faults.push(`${rule} of ${room}`);
    const isRoom = (node) => node.room === room;

    for (const [key, bounds] of Object.entries(perRouteIn)) {
      const span = spanOf(map, key);
      const counts = routes.counts((node) => isRoom(node) && isWithin(node.floor, span));
      fault("perRouteIn", !counts.every((count) => isWithin(count, bounds)));
    }
    if (someRoute !== undefined) {
      const counts = routes.counts(isRoom);
      fault("atMost", Math.min(...counts) > (someRoute.atMost ?? Infinity));
      fault("atLeast", Math.max(...counts) < (someRoute.atLeast ?? 0));
    }
    const isShunned = (node) => notAfter.includes(node.room);
    fault("notAfter", notAfter !== undefined && routes.haveGapUnder(1, isShunned, isRoom));
    const isKey = (node) => node.room === after;
    fault("after", after !== undefined && routes.haveLockBeforeKey(isRoom, isKey));

    const nodes = map.nodes.filter(isRoom);
    const held = nodes.map(({ variant }) => variant);
    if (variants === undefined) {
      fault("stray variant", hasAny && held.some((name) => name !== undefined));
      continue;
    }
    const isMisplaced = ({ variant, floor }) => {
      if (!Object.hasOwn(variants, variant ?? "")) return true;
      const { weight = 1, minFloor = 0, maxFloor = Infinity } = variants[variant];
      return (
        weight === 0 || !isWithin(floor, [fromBottom(map, minFloor), fromBottom(map, maxFloor)])
      );
    };
    const comesAgain = (name) =>
      routes.haveGapUnder(variantGap, (node) => isRoom(node) && node.variant === name);
    fault(
      "unique",
      held.some((name, at) => variants[name]?.unique && held.indexOf(name) < at),
    );
    fault("variants", nodes.some(isMisplaced));
    fault("variantGap", variantGap !== undefined && [...new Set(held)].some(comesAgain));
  }
  return faults;
}

function distanceToLink(point, { from, to }) {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy);
  const share = Math.min(1, Math.max(0, along));
  return lengthOf(from.x + share * dx - point.x, from.y + share * dy - point.y);
}

const turn = (p, q, r) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
const parts = (link, other) =>
  turn(link.from, link.to, other.from) * turn(link.from, link.to, other.to) < 0;
const areDrawnAcross = (a, b) => parts(a, b) && parts(b, a);

/** The guarantees of the picture. A row is compared with two on each side, and a ring with all. */
export function drawingFaults(map) {
  const faults = [];
  const { width, height, nodeRadius } = map.picture;
  const reach = /ward$/.test(map.options?.layout?.orientation) ? Infinity : 2;
  for (let floor = 0; floor <= map.floors; floor++) {
    const nodes = onFloor(map, floor);
    const near = map.nodes.filter((node) => Math.abs(node.floor - floor) <= reach);
    const nearLinks = linksFrom(map, near);
    for (const node of nodes) {
      const { id, x, y } = node;
      if (!Number.isInteger(x) || !Number.isInteger(y)) faults.push(`fraction at ${id}`);
      if (Math.min(x, y, width - x, height - y) < nodeRadius) faults.push(`outside at ${id}`);
      if (
        near.some((other) => other !== node && lengthOf(other.x - x, other.y - y) < 2 * nodeRadius)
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
export function mapFaults(map, follow = followRoutes) {
  return [
    ...structureFaults(map),
    ...shapeFaults(map, map.options),
    ...roomFaults(map, map.options, follow),
    ...routeFaults(map, map.options, follow),
    ...drawingFaults(map),
  ];
}
