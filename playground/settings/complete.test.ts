import { expect, test } from "vitest";
import { fileSchema } from "../../scripts/file-schemas.ts";
import { offersAt } from "./complete.ts";

function offered(schema, typed) {
  const at = typed.indexOf("|");
  return offersAt(fileSchema(schema), typed.replace("|", ""), at, at).map(({ word }) => word);
}

test.each([
  ["rules", "|", "floors", "weight"],
  ["rules", "floors: 3\n|\nboss: true", "preset", "floors"],
  ["rules", "preset: |", "lively", "floors"],
  ["rules", "rooms:\n  constructor:\n    |", "perRoute", "floors"],
  ["rules", "rooms: { elite: { weight: 1, | } }", "perRoute", "weight"],
  ["rules", '{ "layout": { "|": 1 } }', "nodeRadius", "floors"],
  ["campaign", "stages:\n  - |", "name", "stages"],
  ["campaign", "stages:\n  - board:\n      cols: { | }", "from", "rows"],
  ["campaign", "stages:\n  - board: { gravity: { cycle: [down, |] } }", "merge", "cycle"],
  ["campaign", "stages:\n  - overrides:\n      7:\n        board: { border: | }", "false", "rows"],
])("in %s, %j is offered %s and not %s", (schema, typed, wanted, unwanted) => {
  expect(offered(schema, typed)).toContain(wanted);
  expect(offered(schema, typed)).not.toContain(unwanted);
});
