import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture } from "../../../test/fixture.ts";
import { write } from "../../../test/write.ts";
import { generateBoard, generateMap } from "../../index.ts";
import { fileKind, readCampaign, readLevels, readRules, readShape } from "../index.ts";

test("any bytes give a result or a PathloomError", () => {
  const board = generateBoard({ seed: 1, rows: 2, cols: 4 });
  const map = generateMap({ seed: 1, floors: 2, preset: "bare" });
  const samples = [
    ...["json", "text", "csv", "tiled", "tmx"].map((format) => write(board, format)),
    ...["json", "tiled", "tmx"].map((format) => write(map, format)),
    "oo #\n.xx",
    ...["old-tiled.json", "level.tmx", "width-height.json", "headers.csv", "braces.txt"].map(
      (name) => fixture(`reading/${name}`),
    ),
    "seed: a\nrooms: &r { a: { total: [1, 2] } }\nfixed: *r\n",
  ];
  const scrap = fc.constantFrom(
    ..."\n\"',;\t {}[]:#~-0*&!|>%<=/`()",
    "null",
    "1e999",
    "-1",
    "[]",
    "{}",
    "，",
    "\ud800",
  );
  const mutant = fc
    .tuple(
      fc.constantFrom(...samples),
      fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(3), scrap), { maxLength: 3 }),
    )
    .map(([sample, edits]) =>
      edits.reduce(
        (text, [at, cut, put]) =>
          text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut),
        sample,
      ),
    );
  const source = fc.oneof(fc.uint8Array(), fc.string({ unit: scrap }), mutant, fc.json());
  const property = fc.property(source, (bytes) => {
    for (const read of [fileKind, readLevels, readShape, readRules, readCampaign]) {
      try {
        read(bytes, { onNote() {} });
      } catch (error) {
        expect(error.name, error.stack).toBe("PathloomError");
      }
    }
  });
  fc.assert(property, { numRuns: 6000 });
});
