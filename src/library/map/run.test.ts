import { expect, test } from "vitest";
import { expectRefusal, frozen, seeds } from "../../../test/expectations.ts";
import { drawing } from "../../../test/oracles/dice.ts";
import { listRoutes } from "../../../test/oracles/map-routes.ts";
import { generateMap, MapRun } from "./index.ts";

const ids = (nodes) => nodes.map(({ id }) => id);
const distinct = (nodes) => [...new Set(ids(nodes))].sort((a, b) => a - b);

test.each(seeds(5))("a run offers exactly what the routes through it allow (%i)", (seed) => {
  const { oneOf } = drawing(seed);
  const map = frozen(generateMap({ seed, floors: 8 }));
  let run = new MapRun(map);
  let routes = listRoutes(map);
  for (const floor of seeds(9)) {
    expect(ids(run.choices())).toEqual(distinct(routes.map((route) => route[floor])));
    expect(ids(run.reachable())).toEqual(distinct(routes.flatMap((route) => route.slice(floor))));
    expect(run.visible(2)).toEqual(map.nodes.filter((node) => node.floor < floor + 2));
    const { id } = oneOf(run.choices());
    expect(run.visit(id)).toEqual({ ok: true, node: map.nodes[id] });
    routes = routes.filter((route) => route[floor].id === id);
    run = MapRun.restore(JSON.parse(JSON.stringify(run.save())));
  }
  expect([run.current.room, run.finished, run.visit(0).reason]).toEqual(["boss", true, "finished"]);
  expect(seeds(10).map(() => run.undo())).toEqual([...Array(9).fill(true), false]);
  expect(run.current).toBeNull();
});

test("an illegal visit says why, and changes nothing", () => {
  const run = new MapRun(generateMap({ seed: 1 }));
  expect([20, -1, "0"].map((id) => run.visit(id).reason)).toEqual([
    "not-linked",
    "unknown-node",
    "unknown-node",
  ]);
  expect(run.visited).toEqual([]);
});

test("a save names an object that a game has tied to a node", () => {
  const map = generateMap({ seed: 1 });
  map.nodes[0].sprite = { node: map.nodes[0] };
  expect(() => new MapRun(map).save()).toThrow(/map.nodes\[0\].sprite cannot be saved.*outside/);
});

test("a damaged save is refused by name", () => {
  const saved = new MapRun(generateMap({ seed: 1 })).save();
  expectRefusal(
    () => MapRun.restore({ ...saved, visited: [0, 40] }),
    "invalid-input",
    /visited\[1\]/,
  );
  expectRefusal(() => MapRun.restore({ ...saved, version: 3 }), "invalid-input", /newer/);
});

test("a flight reaches any node of the next floor and no other, through undo and saves", () => {
  const map = generateMap({ seed: 1 });
  const run = new MapRun(map);
  run.visit(0);
  const far = map.nodes.findLast(({ floor }) => floor === 1);
  expect(run.visit(far.id).reason).toBe("not-linked");
  expect(run.visit(far.id + 1, { fly: true }).reason).toBe("not-linked");
  expect(run.visit(far.id, { fly: true })).toEqual({ ok: true, node: far });
  expect(ids(run.choices())).toEqual(far.next);

  const saved = JSON.parse(JSON.stringify(run.save()));
  expect(saved).toMatchObject({ version: 2, visited: [0, far.id], flown: [far.id] });
  expect(MapRun.restore(saved).save()).toEqual(saved);
  expectRefusal(() => MapRun.restore({ ...saved, flown: [] }), "invalid-input", /visited\[1\]/);

  run.undo();
  run.visit(map.nodes[0].next[0], { fly: true });
  expect(Object.keys(run.save())).toEqual(["format", "version", "map", "visited"]);
  expect(run.save().version).toBe(1);
  expectRefusal(() => run.visit(0, { fyl: true }), "invalid-input", /did you mean "fly"/);
});
