/** The files that the views' tests read, and what the library makes of the same requests. */
import { describe, OPTIONS, roomStyle, tileStyle } from "../../../../src/formats/index.ts";
import { BoardGame, generateBoard, generateMap, MapRun, planPack } from "../../../../src/index.ts";

const boardOptions = {
  seed: "view",
  rows: 4,
  cols: 6,
  gravity: "down",
  ice: 2,
  stacks: 2,
  walls: 2,
};
const rooms = { monster: { variants: ["slime", "bat"], data: { gold: 5 } } };
const mapOptions = { seed: "view", preset: "standard", rooms };
const campaign = {
  seed: "file",
  stages: [
    { name: "boards", levels: 3, board: { rows: 2, cols: { from: 2, to: 6, step: 2 } } },
    { name: "maps", levels: 1, map: { floors: 4 }, data: { title: "森林" } },
  ],
};

const board = generateBoard(boardOptions);
const map = generateMap(mapOptions);
const game = new BoardGame(board);
const change = game.play(board.solution[0].a, board.solution[0].b);
const run = new MapRun(map);
for (let step = 0; step < 2; step++) run.visit(run.choices()[0].id);

function stateOf(node) {
  if (node.floor > run.current.floor + 2) return "hidden";
  const among = (nodes) => nodes.some(({ id }) => id === node.id);
  if (node.id === run.current.id) return "current";
  if (among(run.visited)) return "visited";
  if (among(run.choices())) return "open";
  return among(run.reachable()) ? "ahead" : "passed";
}

function refusalOf(options) {
  try {
    generateBoard(options);
  } catch (error) {
    return error;
  }
}

function tile(kind, names?, match?) {
  const { color, edge, ink, text } = tileStyle(kind, names, match);
  const hasPicture = text === undefined && kind <= 72;
  return { kind, board: { cells: [], names, match }, looks: [[color, edge, ink], hasPicture] };
}

function room(name, own = {}, burning = false) {
  const options = { rooms: { [name]: own } };
  const { label, color, ink, text = null } = roomStyle(name, options, burning, "zh");
  return { node: { room: name, burning }, map: { options }, looks: [label, color, ink, text] };
}

const file = (name, more = {}) => ({ file: `res://${name}.json`, ...more });
const mixed = { seed: "mix", rows: 6, cols: 6, ice: 4, stacks: 6, walls: 2 };

const WANTED = {
  boardOptions,
  board,
  change,
  savedGame: game.save(),
  mixedBoards: [
    { gravity: "merge" },
    { gravitySequence: ["left", "up"], partners: true, settle: "shift" },
    { gravityMap: ["vvv^^^", "vvv^^^", "vvv^^^", "......", "<<<>>>", "<<<>>>"] },
  ].map((more) => generateBoard({ ...mixed, ...more })),
  mapOptions,
  map,
  savedRun: run.save(),
  mapWithOwnRooms: generateMap({
    ...mapOptions,
    rooms: { monster: { ...rooms.monster, label: "Foe" }, boss: { variants: ["dragon"] } },
  }),
  states: map.nodes.map(stateOf),
  layouts: ["up", "down", "left", "right", "inward", "outward"].map((orientation) =>
    generateMap({ seed: orientation, floors: 9, layout: { orientation } }),
  ),
  files: [
    { settings: file("options"), level: board },
    { settings: file("options", { cols: 8 }), level: generateBoard({ ...boardOptions, cols: 8 }) },
    { settings: file("rules"), level: map },
    { settings: file("level"), level: board },
    { settings: file("list", { level_index: 1 }), level: map },
    { settings: file("campaign", { level_index: 1 }), level: planPack(campaign).level(1) },
    {
      settings: file("campaign", { level_index: 3, seed: "run-2" }),
      level: planPack(campaign, { seed: "run-2" }).level(3),
    },
  ],
  badFiles: [
    { settings: file("lost"), reason: "view-file-missing", says: "res://lost.json" },
    { settings: file("broken"), reason: "view-file-not-json", says: "line 3" },
    { settings: file("number"), reason: "view-file-unfit", says: "res://number.json" },
    { settings: file("list", { level_index: 1 }), reason: "view-not-a-board", says: "MapView" },
    {
      settings: file("campaign", { level_index: 4 }),
      reason: "view-no-such-level",
      says: "than 4",
    },
    { settings: file("rules"), reason: refusalOf(mapOptions).reason, says: "preset" },
  ],
  oddInChinese: describe(refusalOf({ rows: 3, cols: 3 }), "zh"),
  optionNames: OPTIONS.board.map(({ field }) => field[0]),
  tiles: [
    ...[1, 9, 10, 72, 73].map((kind) => tile(kind)),
    ...[1, 2, 3].map((kind) => tile(kind, ["Cat", "🐸", "word"])),
    ...[1, 2].flatMap((kind) => [tile(kind, [], "partner"), tile(kind, ["cat", "猫"], "partner")]),
  ],
  rooms: [
    ...["monster", "treasure", "boss", "商店", "Forge", "ghost", "lair", "祭坛", "𠮷"].map((name) =>
      room(name),
    ),
    ...["green", "#abc", "rgb(10, 20, 30)", "black", "nonsense"].map((color) =>
      room("den", { color }),
    ),
    room("den", { label: "Old Den", icon: "paw" }),
    room("den", { icon: "🐉" }),
    room("elite", {}, true),
  ],
};

export const FILES = {
  "wanted.json": JSON.stringify(WANTED),
  // As Notepad saves it.
  "options.json": `\ufeff${JSON.stringify({ $schema: "board.json", ...boardOptions }, null, 1).replaceAll("\n", "\r\n")}`,
  "rules.json": JSON.stringify(mapOptions),
  "level.json": JSON.stringify(board),
  "list.json": JSON.stringify([board, map]),
  "campaign.json": JSON.stringify(campaign),
  "broken.json": '{\n  "rows": 4,\n  cols: 6\n}',
  "number.json": "7",
};
