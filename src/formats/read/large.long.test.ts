import { expect, test } from "vitest";
import { expectRefusal } from "../../../test/expectations.ts";
import { readCampaign, readLevel, readPartners, readShape } from "../index.ts";

test.each([
  ["escapes", "\n".repeat(4_300_000)],
  ["words and a no-break space", `猫\u00a0 ${"a".repeat(9_000_000)}`],
])("a board is read beside a field of megabytes of %s", (_, note) => {
  const json = JSON.stringify({ rows: 1, cols: 2, cells: [1, 1], note });
  expect(readLevel(json).cells).toEqual([1, 1]);
});

test("a long table whose first row looks like a size is too large", () => {
  expectRefusal(() => readLevel("1,2\n".repeat(130_000)), "too-large", /100 × 100/);
  expectRefusal(() => readShape("1 1\n".repeat(150_000)), "too-large", /100 × 100/);
});

test("a word of millions of quotes is left out with a note, as any long word is", () => {
  const list = `猫,cat\nx,"${'""'.repeat(7_500_000)}"\n狗,dog\n`;
  const notes = [];
  const couples = readPartners(list, { onNote: ({ message }) => notes.push(message) });
  expect(couples.flat()).toEqual(["猫", "cat", "狗", "dog"]);
  expect(notes).toContainEqual(expect.stringMatching(/^line 2 .* was left out/));
});

test("megabytes of levels are no campaign", () => {
  const lines = '{"rows":1,"cols":2,"cells":[1,1],"stage":"one"}\n'.repeat(200_000);
  expectRefusal(() => readCampaign(lines), "invalid-input", /has no "stages"/);
});
