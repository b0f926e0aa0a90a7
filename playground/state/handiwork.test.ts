import { expect, test } from "vitest";
import { FIRST_DESKS } from "./desk.ts";
import { BOARD_EXAMPLES, MAP_EXAMPLES } from "./examples.ts";
import { broughtBy, lostBy } from "./handiwork.ts";

const partners = [["cat", "chat"]];
const shape = ["oo", ".."];
const BLANK = { source: {}, aside: undefined, refusedWords: undefined, opened: undefined };

test.each([
  [{ source: "floors: 3" }, ["text"]],
  [{ source: { partners, shape, rows: 3 } }, ["words", "drawing"]],
  [{ source: {}, aside: { partners } }, ["words"]],
  [{ source: {}, refusedWords: "cat" }, ["words"]],
  [{ source: {}, opened: { level: {}, isEdited: true } }, ["level"]],
  [{ source: { shape: "heart", ice: 3 }, opened: { level: {} } }, []],
  [FIRST_DESKS.campaign, []],
  [{ source: MAP_EXAMPLES.rings }, []],
  [{ source: BOARD_EXAMPLES.words }, []],
])("clearing %j loses %j", (desk, lost) => {
  expect(lostBy(desk, BLANK)).toEqual(lost);
});

test("what a change keeps, or a file still holds, is not lost", () => {
  const typed = { source: { partners } };
  const desk = { source: { partners, shape }, fromFiles: broughtBy(typed, { source: { shape } }) };
  expect(lostBy(desk, BLANK)).toEqual(["words"]);
  expect(lostBy(desk, typed)).toEqual([]);
  expect(lostBy({ ...desk, source: { partners, shape: ["oo"] } }, typed)).toEqual(["drawing"]);
});
