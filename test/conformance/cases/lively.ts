// Lively maps, encounters, layout by floor, and the search's further rounds.
import {
  ENCOUNTERS,
  LAYOUT_BY_FLOOR,
  METHODS,
  SHAKY_RULES,
  SPIRE_2,
  withMethod,
} from "../../map-rules.ts";
import type { Case, Cases } from "../protocol.ts";

const generate = (options): Case => ({ call: "generateMap", input: [options] });

export default ((library) => [
  ...METHODS.flatMap((method) => [
    generate({ seed: 1, method, preset: "lively" }),
    generate({ seed: 2, method, preset: "lively", floors: 40 }),
    generate({ seed: 3, method, preset: "lively", maxCorridor: null, distinctForks: false }),
    generate({ ...withMethod(SPIRE_2, method), seed: "龙" }),
    generate({ ...ENCOUNTERS, seed: 4, method }),
    generate({ ...SHAKY_RULES["no elite twice on a route"], seed: 2, method }),
  ]),
  ...["up", "left", "inward", "outward"].map((orientation) =>
    generate({ seed: 5, layout: { orientation, at: LAYOUT_BY_FLOOR } }),
  ),
  { call: "generateSpireMap", input: [{ seed: "A", layout: { at: LAYOUT_BY_FLOOR } }] },
  ...[0, 1, 2].map((seed) => generate({ ...SHAKY_RULES["every event unique"], seed })),
  generate({ seed: 6, rooms: { a: { maxStreak: 2 }, b: { minGap: 3, perRoute: [2, 4] }, c: {} } }),
  generate({ rooms: { a: { variants: ["x", "x"] } } }),
  generate({ rooms: { a: { maxStreak: 2 } } }),
  generate({ rooms: { a: {}, b: { totalIn: { "1..2": 13 } } } }),
  generate({ distinctForks: { except: ["monstre"] } }),
  generate({ layout: { at: { "1..3": { nodeSpacing: 50 }, 2: { nodeSpacing: 60 } } } }),
  { call: "analyzeMap", input: [library.generateMap({ seed: 1, starts: 1 }), { from: 2 }] },
  { call: "newRun", input: [library.generateMap({ ...ENCOUNTERS, seed: 1 })], steps: [["save"]] },
]) satisfies Cases;
