import fc from "fast-check";
import { expect, test } from "vitest";
import { anyBoard } from "../../../test/draw.ts";
import { frozen } from "../../../test/expectations.ts";
import { GRAVITIES } from "../../../test/gravities.ts";
import { mixedBoard } from "../../../test/mixed-boards.ts";
import {
  afterEdit,
  afterMove,
  bestPath,
  countKinds,
  isMatch,
  isPaired,
  isWinnable,
  legalMoves,
  measurePath,
  statusOf,
} from "../../../test/oracles/board.ts";
import { drawing, shuffled } from "../../../test/oracles/dice.ts";
import { BoardGame, PathloomError } from "./index.ts";

/** What decides how a board plays. */
function essence({
  cells,
  under,
  frozen = [],
  match,
  gravity = "none",
  gravitySequence,
  gravityMap,
  settle,
}) {
  const gravities = new Set(gravitySequence).size > 1 ? gravitySequence : [gravity];
  return {
    cells,
    under: under ?? cells.map(() => 0),
    frozen,
    match,
    gravities,
    gravityMap,
    settle,
  };
}

const tilesOf = (board) => countKinds([...board.cells, ...(board.under ?? [])]);
const wallsOf = ({ cells }) => cells.flatMap((value, cell) => (value === -1 ? [cell] : []));
const outline = (board) => {
  const { cells, under, frozen } = essence(board);
  return [[...cells, ...under].map((value) => Math.min(value, 1)), frozen];
};
/** Whether the occupied cells could be cleared, if every tile matched every other. */
function isClearable(board) {
  const blank = (layer) => layer?.map((value) => Math.min(value, 1));
  const { cells, under } = board;
  return isWinnable({ ...board, match: undefined, cells: blank(cells), under: blank(under) });
}

/** The game as the oracle sees it, and the sprites of a UI that knows only what it is told. */
class Model {
  constructor(board) {
    this.game = new BoardGame(frozen(board));
    this.beganWinnable = isWinnable(board);
    this.past = [];
    this.now = board;
    this.future = [];
    this.sprites = new Map();
    this.walls = new Set(wallsOf(board));
    this.ids = new Set(
      board.under?.flatMap((kind, cell) => (kind ? [cell + board.cells.length] : [])),
    );
    this.kinds = [...tilesOf(board).keys()];
    for (const tile of this.game.tiles) this.show(tile);
  }

  show({ id, kind, cell, frozen = false }) {
    expect(this.sprites.has(id)).toBe(false);
    this.ids.add(id);
    this.sprites.set(id, { id, kind, cell, frozen });
  }

  spriteOf({ id, kind, cell }) {
    expect(this.sprites.get(id)).toMatchObject({ kind, cell });
    return this.sprites.get(id);
  }

  animate(change) {
    const { thawed = [], uncovered = [], refrozen = [], covered = [] } = change;
    for (const tile of change.removed) this.sprites.delete(this.spriteOf(tile).id);
    for (const tile of uncovered) this.show(tile);
    for (const tile of thawed) this.spriteOf(tile).frozen = false;
    for (const { tile, from, to } of change.slides) {
      expect(this.sprites.get(tile).cell).toBe(from);
      this.sprites.get(tile).cell = to;
    }
    for (const tile of refrozen) this.spriteOf(tile).frozen = true;
    for (const tile of covered) this.sprites.delete(this.spriteOf(tile).id);
    for (const cell of change.opened ?? []) expect(this.walls.delete(cell)).toBe(true);
    for (const cell of change.closed ?? []) this.walls.add(cell);
    for (const tile of [...change.restored, ...(change.added ?? [])]) this.show(tile);
    expect(change.status).toBe(statusOf(this.now));
  }

  step(next, change) {
    this.past.push(this.now);
    this.now = next;
    this.future = [];
    for (const { id } of change.added ?? []) expect(this.ids.has(id)).toBe(false);
    this.animate(change);
  }

  /** A reshuffle or a rescue: the same tiles under the same rules, and winnable. */
  rearrange(change) {
    const { game, now } = this;
    const fixed = (board) => {
      const { cells, match, gravities } = essence(board);
      return [cells.map((value) => Math.min(value, 0)), match, gravities, tilesOf(board)];
    };
    expect(fixed(game.board)).toEqual(fixed(now));
    expect(isWinnable(game.board)).toBe(true);
    expect(game.hint({ budget: 0 }).verdict).toBe("solvable");
    this.step(game.board, change);
  }

  travel(change, from, to) {
    if (from.length === 0) return expect(change).toBeNull();
    to.push(this.now);
    this.now = from.pop();
    this.animate(change);
  }

  check() {
    const { game, now } = this;
    const { cells, under, frozen } = essence(now);
    const wanted = cells.flatMap((kind, cell) =>
      kind > 0 ? [{ kind, cell, frozen: frozen.includes(cell) }] : [],
    );
    const sprites = [...this.sprites.values()].sort((a, b) => a.cell - b.cell);
    expect(sprites).toMatchObject(wanted);
    expect(game.tiles).toEqual(
      sprites.map((each) => ({
        ...each,
        frozen: each.frozen || undefined,
        under: under[each.cell] || undefined,
      })),
    );
    expect(this.walls).toEqual(new Set(wallsOf(now)));
    expect(essence(game.board)).toEqual(essence(now));
    expect([game.status, game.moves()]).toEqual([statusOf(now), legalMoves(now)]);
    expect([game.canUndo, game.canRedo]).toEqual([this.past.length > 0, this.future.length > 0]);
  }
}

function reasonAgainst(board, a, b) {
  if (board.cells[a] <= 0 || board.cells[b] <= 0) return "no-tile";
  if (a === b) return "same-cell";
  if (board.frozen?.includes(a) || board.frozen?.includes(b)) return "frozen";
  return isMatch(board, a, b) ? undefined : "different-kinds";
}

function orRefusal(call) {
  try {
    return call();
  } catch (error) {
    if (error instanceof PathloomError) return { refused: error.code };
    throw error;
  }
}

/** Asks with a tiny budget until there is an answer. */
function insist(ask, isOpen) {
  let answer = ask({ budget: 3 });
  while (isOpen(answer)) answer = ask({ budget: 3 });
  return answer;
}

const ACTIONS = {
  play(model, pick) {
    const moves = legalMoves(model.now);
    if (moves.length === 0) return;
    const { a, b } = moves[pick % moves.length];
    const next = afterMove(model.now, { a, b });
    const loses = insist(
      (options) => model.game.wouldLose(a, b, options),
      (answer) => answer === undefined,
    );
    expect(loses).toBe(!isWinnable(next));
    const result = model.game.play(a, b);
    expect(measurePath(model.now, result.path)).toEqual(bestPath(model.now, a, b));
    model.step(next, result);
  },
  tap(model, pick, other) {
    const { now } = model;
    const [a, b] = [pick, other].map((cell) => cell % now.cells.length);
    const result = model.game.play(a, b);
    const reason = reasonAgainst(now, a, b) ?? (bestPath(now, a, b) ? undefined : "no-path");
    expect(result.reason).toBe(reason);
    if (result.ok) model.step(afterMove(now, { a, b }), result);
  },
  removePair(model, pick, other) {
    const [a, b] = [pick, other].map((cell) => cell % model.now.cells.length);
    const result = model.game.removePair(a, b);
    expect(result.reason).toBe(reasonAgainst(model.now, a, b));
    if (result.ok) model.step(afterMove(model.now, { a, b }), result);
  },
  glance({ game, now }) {
    const { move } = game.hint({ budget: 1 });
    if (statusOf(now) === "playing") expect(legalMoves(now)).toContainEqual(move);
  },
  hint({ game, now }) {
    const { verdict, move } = insist(
      (options) => game.hint(options),
      (hint) => hint.verdict === "undecided",
    );
    expect(verdict).toBe(isWinnable(now) ? "solvable" : "unsolvable");
    if (statusOf(now) !== "playing") return expect(move).toBeNull();
    expect(legalMoves(now)).toContainEqual(move);
    expect(isWinnable(afterMove(now, move))).toBe(verdict === "solvable");
  },
  reshuffle(model, pick) {
    const { game, now } = model;
    if (statusOf(now) === "won") return expect(game.reshuffle().slides).toEqual([]);
    const change = orRefusal(() => game.reshuffle(pick % 3 ? undefined : { difficulty: 0.5 }));
    if (change.refused) return expect(model.beganWinnable).toBe(false);
    // Among obstacles the dealer only tries, and may move a tile that another deal would have left.
    const isPlain = now.frozen === undefined && now.under === undefined;
    if (isPlain && isClearable(now)) expect(outline(game.board)).toEqual(outline(now));
    model.rearrange(change);
  },
  rescue(model) {
    const { game, now } = model;
    const change = orRefusal(() => game.rescue());
    if (change.refused) return expect(model.beganWinnable).toBe(false);
    if (isWinnable(now)) return expect(change.slides).toEqual([]);
    model.rearrange(change);
  },
  spawn(model, pick) {
    const { game, now } = model;
    if (model.kinds.length === 0) return;
    const pairs = 1 + (pick % 2);
    const change = orRefusal(() => game.spawn({ pairs }));
    const hasRoom = now.cells.filter((value) => value === 0).length >= 2 * pairs;
    if (change.refused) return expect(change.refused).toBe(hasRoom ? "gave-up" : "impossible");
    const next = afterEdit(now, { add: change.added });
    expect([change.added.length, isPaired(next)]).toEqual([2 * pairs, true]);
    for (const { kind } of change.added) expect(model.kinds).toContain(kind);
    if (isWinnable(now)) expect(isWinnable(next)).toBe(true);
    model.step(next, change);
  },
  edit(model, pick) {
    const { game, now } = model;
    const { random, whole, chance } = drawing(pick);
    const some = (isFit) => {
      const cells = now.cells.flatMap((value, cell) => (isFit(value, cell) ? [cell] : []));
      return shuffled(cells, random).slice(0, whole(0, 2));
    };
    const remove = some((value) => value > 0);
    const open = some((value) => value === -1);
    const bare = afterEdit(now, { remove, open });
    // Mostly the removed tiles come back elsewhere, which keeps the counts even.
    const places = shuffled(
      bare.cells.flatMap((value, cell) => (value === 0 ? [cell] : [])),
      random,
    );
    const kinds = chance(0.7) ? remove.map((cell) => now.cells[cell]) : [];
    const add = kinds.slice(0, places.length).map((kind, at) => ({ cell: places[at], kind }));
    const next = afterEdit(now, { remove, open, add });
    const change = orRefusal(() => game.edit({ add, remove, open }));
    expect(change.refused).toBe(isPaired(next) ? undefined : "invalid-input");
    if (!change.refused && remove.length + open.length > 0) model.step(next, change);
  },
  undo: (model) => model.travel(model.game.undo(), model.past, model.future),
  redo: (model) => model.travel(model.game.redo(), model.future, model.past),
  reload(model) {
    model.game = BoardGame.restore(JSON.parse(JSON.stringify(model.game.save())));
  },
};

/** Lays any mix of stacks, partners, ice and turning gravity on a board. */
function withObstacles([plain, { stacks, ice, isPartnered, sequence }]) {
  const board = { ...plain };
  const tops = plain.cells.flatMap((kind, cell) => (kind > 0 ? [cell] : []));
  if (tops.length === 0) return board;
  const some = (picks) => [...new Set(picks.map((pick) => tops[pick % tops.length]))];
  const stacked = some(stacks);
  const under = plain.cells.map(() => 0);
  for (let at = 1; at < stacked.length; at += 2) {
    under[stacked[at]] = under[stacked[at - 1]] = 1 + (stacked[at] % 3);
  }
  board.under = under;
  board.frozen = some(ice).sort((a, b) => a - b);
  if (isPartnered) {
    const seen = [];
    const side = (kind) => {
      if (kind <= 0) return kind;
      seen[kind] = !seen[kind];
      return 2 * kind - Number(seen[kind]);
    };
    Object.assign(board, {
      match: "partner",
      cells: plain.cells.map(side),
      under: under.map(side),
    });
  }
  if (sequence.length > 0) board.gravitySequence = [plain.gravity, ...sequence];
  return board;
}

const obstacles = fc.record({
  stacks: fc.array(fc.nat(), { maxLength: 4 }),
  ice: fc.array(fc.nat(), { maxLength: 3 }),
  isPartnered: fc.boolean(),
  sequence: fc.array(fc.constantFrom(...GRAVITIES), { maxLength: 2 }),
});

test.each([
  ["plain boards", anyBoard(4, 4)],
  ["every mix of obstacles", fc.tuple(anyBoard(4, 4), obstacles).map(withObstacles)],
  ["drawn and shifting gravity", fc.nat().map((seed) => mixedBoard(seed, 4))],
])("any sequence of actions agrees with the plain rules, on %s", (_, boards) => {
  const action = fc.tuple(fc.constantFrom("play", ...Object.keys(ACTIONS)), fc.nat(), fc.nat());
  const property = fc.property(
    boards,
    fc.array(action, { minLength: 20, maxLength: 40 }),
    (board, actions) => {
      const model = new Model(board);
      for (const [name, ...picks] of actions) {
        ACTIONS[name](model, ...picks);
        model.check();
      }
    },
  );
  fc.assert(property, { numRuns: 500 });
});
