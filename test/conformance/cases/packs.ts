// Campaigns: the examples, levels made by hand, a seed for each run, and faults.
import { readdirSync, readFileSync } from "node:fs";
import { readCampaign } from "../../../src/formats/index.ts";
import type { Case, Cases, Step } from "../protocol.ts";

const FOLDER = "examples/campaigns";
const LOOKS: Step[] = [["seed"], ["size"], ["stages"]];
const SMALL = { rows: 2, cols: 4 };

const FAULTS = [
  7,
  { stages: [{ name: "a" }] },
  { stages: [{ name: "a", levels: 1, board: { rwos: 2 } }] },
  { stages: [{ name: "a", levels: 2, board: { rows: { from: 2, to: "4" } } }] },
  { stages: [{ name: "a", levels: 1, board: SMALL, overrides: { 5: {} } }] },
  { stages: [{ name: "a", files: ["unread.txt"] }] },
  {
    stages: [
      { name: "a", files: [{ file: "lost", level: { rows: 2, cols: 2, cells: [1, 2, 2, 1] } }] },
    ],
  },
  { version: 9, stages: [] },
];

function examples() {
  const sideFile = (name) => readFileSync(`${FOLDER}/${name}`);
  return readdirSync(FOLDER)
    .filter((name) => name.endsWith(".yaml") && /^stages:/m.test(`${sideFile(name)}`))
    .map((name) => JSON.parse(JSON.stringify(readCampaign(sideFile(name), { sideFile }))));
}

const plan = (input: unknown[], steps: Step[]): Case => ({ call: "planPack", input, steps });
const levels = (...indexes: number[]) => indexes.map((index): Step => ["level", index]);

export default ((library) => {
  const icy = library.generateBoard({ seed: 1, rows: 4, cols: 4, ice: 2 });
  const map = library.generateMap({ seed: 1, floors: 2 });
  const mixed = {
    seed: 7,
    stages: [
      {
        name: "坡",
        levels: 3,
        board: { rows: { from: 2, to: 4, step: 2 }, cols: 4, gravity: { cycle: ["down", "left"] } },
        data: { time: { base: 20, perLook: 0.05 }, id: { from: 0, to: 2 } },
        overrides: { 1: { seed: "own" }, 2: { board: { cols: 6 } } },
      },
      { name: "acts", levels: 2, map: { floors: { from: 4, to: 6 }, widthAt: { 1: 3 } } },
      { name: "drawn", files: [{ file: "icy", level: { ...icy, own: { cell: 0 } } }] },
      { name: "charted", files: [{ file: "map", level: map }] },
      {
        name: "patched",
        levels: 2,
        board: { ...SMALL, gravity: "down" },
        overrides: { 1: { file: { file: "icy", level: icy }, data: { coins: 9 } } },
      },
      { name: "endless", levels: 2 ** 40, board: SMALL },
    ],
  };
  return [
    plan([mixed], [...LOOKS, ...levels(0, 1, 2, 3, 4, 5, 6, 8, 2 ** 39)]),
    plan([mixed, { seed: "run-2" }], [...LOOKS, ...levels(0, 4)]),
    { ...plan([mixed], levels(-1, 2 ** 41)), quotesIndex: true },
    ...examples().map((campaign) => {
      const { stages } = library.planPack(campaign);
      return plan([campaign, { seed: "run" }], [...LOOKS, ...levels(0, stages[1].first)]);
    }),
    ...FAULTS.map((campaign) => plan([campaign], [])),
  ];
}) satisfies Cases;
