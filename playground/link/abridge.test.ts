import { expect, test } from "vitest";
import { parseDesk } from "../state/desk.ts";
import { abridged, unabridged } from "./abridge.ts";

const [kept, former, added] = ["a2VwdA==", "Zm9ybWVy", "YWRkZWQ="];
const level = { cells: "the level" };

test.each([
  ["campaign", { source: "?", files: { kept } }, { source: "", files: { kept } }],
  ["campaign", { source: "", files: { kept } }, { source: "", files: { kept, former } }],
  [
    "campaign",
    { source: "", files: { kept, a: added } },
    { source: "", files: { kept, a: former } },
  ],
  ["campaign", { source: "", files: { kept } }, { source: "" }],
  [
    "board",
    { source: {}, opened: { name: "a", level, rules: { gravity: "down" } } },
    { source: {}, opened: { name: "a", level } },
  ],
])("a link spells each file once, and gives the desk back whole: %#", (tab, order, lastGood) => {
  const desk = { ...order, lastGood };
  const spelt = JSON.stringify(abridged(desk));
  expect(spelt.match(/a2VwdA==|the level/g)).toHaveLength(1);
  expect(parseDesk(tab, unabridged(JSON.parse(spelt)))).toEqual(desk);
});

test("the spelling is fixed, and one that points at nothing is damage", () => {
  const lastGood = { source: "", files: { kept: true } };
  const desk = { source: "?", files: { kept }, lastGood };
  expect(unabridged(desk).lastGood.files).toEqual({ kept });
  expect(() => parseDesk("campaign", unabridged({ source: "?", lastGood }))).toThrow();
});
