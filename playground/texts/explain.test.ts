import { expect, test } from "vitest";
import { checkMap, generateMap } from "../../src/index.ts";
import { explain } from "./explain.ts";
import { TEXTS } from "./index.ts";

test.each(Object.values(TEXTS))("a map's problems name rules as the form does in $locale", (t) => {
  const map = generateMap({ seed: 1, preset: "lively" });
  const elite = { minFloor: 3, maxFloor: 9, total: [0, 2], perRoute: [0, 1], perFloor: [0, 1] };
  const rooms = { ...map.options.rooms, elite: { ...elite, maxStreak: 2, minGap: 2 } };
  const nodes = map.nodes.map((node) => ({ ...node, room: node.next.length ? "elite" : "boss" }));
  const problems = checkMap({ ...map, nodes, options: { ...map.options, rooms } });
  const said = problems.map(({ phrase }) => explain(t, phrase)).join("\n");
  for (const rule of Object.keys(rooms.elite)) expect(said).toContain(t.label(t.roomRules[rule]));
  expect(said).not.toMatch(/[a-z][A-Z]/);
});
