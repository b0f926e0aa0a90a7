import { expect, test } from "vitest";
import { expectRefusal, mean, seeds } from "../../../test/expectations.ts";
import { listRoutes } from "../../../test/oracles/map.ts";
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

test("rules that fail for some seeds are counted, with a seed that shows why", () => {
  const rules = { seed: "x", generator: 2, floors: 3, width: 1, rooms: { a: {}, b: {} } };
  const routes = seeds(30).map((at) =>
    generateMap({ ...rules, seed: `x/${at}` })
      .nodes.map(({ room }) => room)
      .join(""),
  );
  rules.rooms.b = { variants: { only: {} }, variantGap: 1 };
  const { failed, failures } = survey(rules, { seeds: 30 });
  expect(failed).toBe(routes.filter((route) => /bb(?!oss)/.test(route)).length);
  expect(failures).toMatchObject([{ count: failed, code: "gave-up" }]);
  expect(() => generateMap({ ...rules, seed: failures[0].seed })).toThrow(failures[0].message);
});

test("malformed rules and counts are refused", () => {
  expectRefusal(() => survey({ flors: 3 }), "invalid-input", /did you mean "floors"/);
  expectRefusal(() => survey({ fixed: { 20: "rest" } }), "invalid-input", /not a floor/);
  expectRefusal(() => survey({}, { seeds: 0 }), "invalid-input", /seeds must be/);
});
