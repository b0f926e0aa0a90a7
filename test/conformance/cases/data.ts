// A game's own fields on boards, maps and nodes, and its changes between moves, through games, runs and saves.
import type { Case, Cases, Step } from "../protocol.ts";

// Its names include those under which Lua counts from 1.
const DATA = {
  time: 60,
  share: 0.25,
  large: 2 ** 40,
  boss: false,
  标题: '"春天" 🀄\n]] \\',
  id: 0,
  next: [0, 1],
  waves: [{ from: 0, to: 2, cell: 3 }, "7"],
};

const nested = (depth: number) => (depth === 0 ? 1 : { inner: nested(depth - 1) });

/** Lua's dialect leaves alone what lies under the name `own`. */
const OWN = { own: DATA, cleared: true, tip: null };
const UNUSUAL = [{ time: 60, tip: null, waves: [null, 1] }, nested(32), "mine", [1, 2]];
const AT_THE_LIMIT = [{ s: "x".repeat(99_997) }, { s: "x".repeat(99_998) }, nested(33)];

/** As lua-cjson writes an empty list, and as dkjson writes an empty object. */
const swapEmpties = (saved) =>
  JSON.parse(
    JSON.stringify(saved).replace(/\[\]|\{\}/g, (empty) => (empty === "[]" ? "{}" : "[]")),
  );

export default ((library) => {
  const board = library.generateBoard({ seed: "data", rows: 2, cols: 4 });
  const map = library.generateMap({ seed: "data", floors: 3, width: 2, preset: "bare" });
  const [{ a, b }] = board.solution;
  const [first] = map.nodes;
  const onMap = (fields) => ({
    ...map,
    ...fields,
    nodes: map.nodes.with(0, { ...first, ...fields }),
  });
  const game = (fields, steps: Step[]): Case => ({
    call: "newGame",
    input: [{ ...board, ...fields }],
    steps,
  });
  const run = (fields, steps: Step[]): Case => ({ call: "newRun", input: [onMap(fields)], steps });
  const play: Step[] = [
    ["reload"],
    ["play", a, b],
    ["board"],
    ["spawn"],
    ["reload"],
    ["board"],
    ["save"],
  ];
  const walk: Step[] = [["reload"], ["visit", 0], ["reload"], ["current"], ["map"], ["save"]];
  const changing = (...changes: [path: unknown[], value: unknown][]) =>
    run({ data: { gold: 1 } }, [
      ["visit", 0],
      ...changes.map((change): Step => ["set", ...change]),
      ["choices"],
      ["reachable"],
      ["save"],
    ]);
  const saved = (each: Case): Case => ({
    ...each,
    steps: [...each.steps, ["reload"], ["map"], ["save"]],
  });
  const unvisited = new library.MapRun(library.generateMap({ seed: 1, floors: 2, fixed: {} }));
  return [
    ...[{ data: DATA }, OWN, ...UNUSUAL.map((data) => ({ data }))].flatMap((fields) => [
      game(fields, play),
      run(fields, walk),
    ]),
    ...AT_THE_LIMIT.flatMap((data) => [
      game({ data }, [["board"], ["save"]]),
      run({ data }, [["visit", 0], ["save"]]),
    ]),
    // A name that a later version of the format has, or that another kind of level has.
    game({ settle: "mine", under: "water", floors: 3 }, play),
    run({ variant: 2 }, walk),
    saved(
      changing(
        [["data", "gold"], 99],
        [["nodes", 0, "data", "loot"], DATA],
        [["nodes", 2, "data"], DATA],
      ),
    ),
    saved(
      changing(
        [["nodes", 2, "room"], "shop"],
        [["nodes", 2, "variant"], "thief"],
        [["data"], DATA],
      ),
    ),
    saved(
      changing(
        [
          ["nodes", 0, "next"],
          [2, 3],
        ],
        [["nodes", 2, "next"], []],
      ),
    ),
    { ...saved(changing([["nodes", 0, "cleared"], true], [["own"], DATA])), untyped: true },
    changing([["nodes", 1, "data"], nested(33)]),
    run({}, [["set", ["nodes", 1, "room"], ""], ["save"]]),
    {
      call: "restoreGame",
      input: [swapEmpties(new library.BoardGame(board).save())],
      steps: [["save"]],
    },
    { call: "restoreRun", input: [swapEmpties(unvisited.save())], steps: [["choices"], ["save"]] },
  ];
}) satisfies Cases;
