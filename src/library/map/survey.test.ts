import { expect, test } from "vitest";
import { expectRefusal, mean, seeds } from "../../../test/expectations.ts";
import { dullnessOf } from "../../../test/oracles/map-choices.ts";
import { listRoutes } from "../../../test/oracles/map-routes.ts";
import { generateMap, survey } from "./index.ts";

test("its shares and counts are those of the maps that the seeds give", () => {
  const rules = { preset: "risky", floors: [8, 9] };
  const maps = seeds(30).map((seed) => generateMap({ ...rules, seed }));
  const counts = maps.map((map) =>
    listRoutes(map).map((route) => route.filter(({ room }) => room === "event").length),
  );
  const nodes = maps.flatMap((map) => map.nodes).filter(({ room }) => room !== "boss");
  const shareOn = (floor) =>
    mean(nodes.filter((node) => node.floor === floor).map(({ room }) => Number(room === "event")));

  const found = survey(rules, { seeds: 30 });
  expect(found).toMatchObject({ seeds: 30, failed: 0, failures: [] });
  expect(found.rooms.event).toEqual({
    shareByFloor: seeds(9).map((floor) => expect.closeTo(shareOn(floor), 3)),
    minPerRoute: Math.min(...counts.flat()),
    maxPerRoute: Math.max(...counts.flat()),
    meanMinPerRoute: expect.closeTo(mean(counts.map((each) => Math.min(...each))), 3),
    meanMaxPerRoute: expect.closeTo(mean(counts.map((each) => Math.max(...each))), 3),
  });
});

test("it gives the dullest routes of the worst map and of the average one", () => {
  const maps = seeds(20).map((seed) => generateMap({ seed, floors: 9 }));
  const each = maps.map((map) => dullnessOf(map, listRoutes(map)));
  const all = (name) => each.map((figures) => figures[name]);
  expect(survey({ floors: 9 }, { seeds: 20 })).toMatchObject({
    longestStreak: Math.max(...all("longestStreak")),
    longestCorridor: Math.max(...all("longestCorridor")),
    fewestChoices: Math.min(...all("fewestChoices")),
    meanLongestStreak: mean(all("longestStreak")),
    meanLongestCorridor: mean(all("longestCorridor")),
    meanFewestChoices: mean(all("fewestChoices")),
  });
});

test("seeds that fail are counted, with one that shows why", () => {
  const rules = { seed: "x", floors: 2, rooms: { a: { variants: ["only"], variantGap: 1 } } };
  const { failed, failures } = survey(rules, { seeds: 1 });
  expect([failed, failures]).toMatchObject([1, [{ count: 1, seed: "x/0", code: "gave-up" }]]);
  expect(survey({ rooms: { a: { repeat: false } } }, { seeds: 5 }).failures).toMatchObject([
    { count: 5, code: "impossible", message: expect.stringMatching(/may not repeat/) },
  ]);
});

test("malformed rules and counts are refused", () => {
  expectRefusal(() => survey({ flors: 3 }), "invalid-input", /did you mean "floors"/);
  expectRefusal(() => survey({ fixed: { 20: "rest" } }), "invalid-input", /not a floor/);
  expectRefusal(() => survey({}, { seeds: 0 }), "invalid-input", /seeds must be/);
});
