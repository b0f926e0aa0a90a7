import { expect, test } from "vitest";
import { generateMap } from "../library/map/index.ts";
import { readLevel, toCommand, writeLevel } from "./index.ts";

const rooms = {
  monster: { variants: { "<rat>": {}, "a\u0001": {} } },
  boss: { variants: { 龙: {} } },
};
const map = generateMap({
  seed: 1,
  preset: "standard",
  floors: 5,
  rooms,
  layout: { orientation: "inward" },
});

test.each(["json", "tiled", "tmx"])("variants and rings come back from %s", (format) => {
  expect(readLevel(writeLevel(map, format)[0].data)).toEqual(map);
});

test.each([
  ["svg", />&lt;rat&gt;</g],
  ["text", /M <rat>/g],
  ["dot", /Monster: <rat>/g],
  ["lua", /variant = "<rat>"/g],
])("%s shows each node's variant", (format, shown) => {
  const { data } = writeLevel(map, format)[0];
  expect(data.match(shown)).toHaveLength(
    map.nodes.filter(({ variant }) => variant === "<rat>").length,
  );
});

test("a command carries the options that have no flag", () => {
  expect(toCommand("map", { floors: [8, 9], widthAt: { 3: 1 } })).toMatch(
    /"widthAt".* \| pathloom map --floors 8-9 --rules -$/,
  );
});
