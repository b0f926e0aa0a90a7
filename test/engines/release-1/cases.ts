// One set of cases for both runtimes, made by the library. Everything counts from 0, as in JSON.
import { BoardGame, generateBoard, generateMap, MapRun } from "../../../src/index.ts";
import { GRAVITIES } from "../../gravities.ts";
import { drawing } from "../../oracles/dice.ts";

const SHAPES = [undefined, "heart", ["oo#ooo.", "ooooooo", "o.oo#oo", "ooooooo", "#oooo.."]];
const ids = (nodes) => nodes.map(({ id }) => id);
const byTile = (slides) => [...slides].sort((a, b) => a.tile - b.tile);

/** A careless game with stray taps in it, and what the library says at each step. */
function boardCase(options, seed) {
  const { oneOf, whole } = drawing(seed);
  const { solution, ...level } = generateBoard({ ...options, seed });
  const game = new BoardGame(level);
  const taps = [];
  const expected = [];
  while (game.status === "playing") {
    const stray = [whole(-1, level.cells.length), whole(0, level.cells.length - 1)];
    const [a, b] =
      taps.length % 3 === 0 && stray[0] !== stray[1] ? stray : Object.values(oneOf(game.moves()));
    const moves = game.moves();
    const result = game.play(a, b);
    taps.push([a, b]);
    const { path, removed, slides, status } = result;
    const outcome = result.ok
      ? { path, removed: ids(removed).sort(), slides: byTile(slides), status }
      : { reason: result.reason };
    expected.push({ moves, ...outcome, cells: game.board.cells });
  }
  return { level, taps, expected };
}

export function boardCases() {
  return GRAVITIES.flatMap((gravity, index) =>
    SHAPES.flatMap((shape, place) =>
      [true, false].map((border) => {
        const size = Array.isArray(shape) ? {} : { rows: 5 + place, cols: 6 + place };
        return boardCase(
          { ...size, shape, gravity, border, keepShape: border },
          10 * index + place,
        );
      }),
    ),
  );
}

/** A visit of -2 stands for an undo. */
export function mapCases() {
  return ["two-pass", "walk"].map((method, seed) => {
    const { oneOf } = drawing(seed);
    const level = generateMap({ seed, method, floors: 6 });
    const run = new MapRun(level);
    const visits = [];
    const expected = [];
    const step = (id) => {
      const reason = id === -2 ? String(run.undo()) : (run.visit(id).reason ?? "ok");
      visits.push(id);
      expected.push({ reason, choices: ids(run.choices()), reachable: ids(run.reachable()) });
    };
    for (const id of [-2, 999, 15, 0, -2]) step(id);
    while (!run.finished) step(oneOf(run.choices()).id);
    step(0);
    return { level, visits, expected };
  });
}

/** Puts a runtime's report of a step in the order that `expected` has. */
export function tidy({ removed, slides, restored: _sinceRelease1, ...step }) {
  return removed === undefined
    ? step
    : { ...step, removed: [...removed].sort(), slides: byTile(slides) };
}
