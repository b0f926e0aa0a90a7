// Plays a board with spawns, edits and every other step, and follows each by the oracle.
import assert from "node:assert/strict";
import {
  afterEdit,
  afterMove,
  clears,
  isMatch,
  isPaired,
  legalMoves,
  statusOf,
} from "../../oracles/board.ts";
import { shuffled } from "../../oracles/dice.ts";
import { asJson } from "../draw/dice.ts";
import { judgeBoard } from "./board.ts";
import { allTiles, checkSameTiles, checkUnsolvable } from "./position.ts";
import { attempt } from "./refusal.ts";

const cellsWhere = ({ cells }, test) => [...cells.keys()].filter((cell) => test(cells[cell]));

/** All that a step can change, as text. */
const essence = ({ cells, under = [], frozen = [], gravity = "none" }) =>
  [cells, under.some(Boolean) ? under : [], frozen, gravity].join(" / ");

class Referee {
  constructor(pathloom, board, dice) {
    this.game = new pathloom.BoardGame(board);
    this.dice = dice;
    this.now = board;
    this.past = [];
    /** The calls that were made, for another runtime to repeat. */
    this.steps = [];
    this.kinds = allTiles(board);
    this.ids = new Set([...Array(2 * board.cells.length).keys()]);
    this.mustBeMendable = board.solution !== undefined;
  }

  call(member, ...input) {
    this.steps.push([member, ...input]);
    return this.game[member](...input);
  }

  advance(next, { status, added = [] }) {
    this.past.push(this.now);
    this.now = next;
    assert.equal(status, statusOf(next));
    for (const { id } of added) {
      assert.ok(!this.ids.has(id), `the id ${id} is given twice`);
      this.ids.add(id);
    }
  }

  restored() {
    return this.game.constructor.restore(asJson(this.game.save()));
  }

  /** Asserts that hints lead to a win from here. */
  checkWinnable(complaint) {
    const moves = [];
    const copy = this.restored();
    while (copy.status === "playing") {
      const { move } = copy.hint();
      moves.push(move);
      copy.play(move.a, move.b);
    }
    assert.ok(clears(this.now, moves), complaint);
  }

  play() {
    const move = this.dice.oneOf(legalMoves(this.now));
    if (move) this.advance(afterMove(this.now, move), this.call("play", move.a, move.b));
  }

  removePair() {
    const tiles = cellsWhere(this.now, (value) => value > 0);
    const a = this.dice.oneOf(tiles);
    const b = tiles.find((cell) => cell !== a && isMatch(this.now, a, cell));
    if (b !== undefined) this.advance(afterMove(this.now, { a, b }), this.call("removePair", a, b));
  }

  hint() {
    const { verdict } = this.call("hint", { budget: 2000 });
    if (verdict === "unsolvable") checkUnsolvable(this.now);
    return verdict;
  }

  spawn() {
    const { whole, maybe } = this.dice;
    const options = asJson({
      pairs: maybe(0.6, () => whole(1, 4)),
      kinds: maybe(0.3, () => [whole(1, 4), whole(1, 40)]),
    });
    const { pairs = 1, kinds = this.kinds } = options;
    const couldBeWon = this.hint() === "solvable";
    const { value: change, refusal } = attempt(() => this.call("spawn", options));
    const hasRoom = cellsWhere(this.now, (value) => value === 0).length >= 2 * pairs;
    if (refusal)
      return assert.equal(
        `${refusal.reason} ${refusal.code}`,
        `no-room ${hasRoom ? "gave-up" : "impossible"}`,
      );
    const family = (kind) => (this.now.match ? Math.ceil(kind / 2) : kind);
    const isOffered = ({ kind }) => kinds.some((each) => family(each) === family(kind));
    assert.ok(change.added.length === 2 * pairs && change.added.every(isOffered), "what is added");
    this.advance(afterEdit(this.now, { add: change.added }), change);
    if (couldBeWon) this.checkWinnable("the spawn lost the win");
  }

  /** Takes some tiles and walls away, and puts some of the tiles back elsewhere. */
  drawEdit() {
    const { whole, random, chance } = this.dice;
    const some = (board, test, most) => shuffled(cellsWhere(board, test), random).slice(0, most);
    const remove = some(this.now, (value) => value > 0, whole(0, 3));
    const open = some(this.now, (value) => value === -1, whole(0, 2));
    const kinds = remove.map((cell) => this.now.cells[cell]).slice(chance(0.8) ? 0 : 2);
    if (chance(0.3)) kinds.push(5, this.now.match ? 6 : 5);
    const empty = some(afterEdit(this.now, { remove, open }), (value) => value === 0, kinds.length);
    return { remove, open, add: empty.map((cell, at) => ({ cell, kind: kinds[at] })) };
  }

  edit() {
    const edit = this.drawEdit();
    if (Object.values(edit).flat().length === 0) return;
    const next = afterEdit(this.now, edit);
    if (!isPaired(next))
      return assert.throws(() => this.call("edit", edit), { reason: "odd-edit" });
    this.advance(next, this.call("edit", edit));
    this.mustBeMendable = false;
  }

  mend(member, ...input) {
    const taken = () => this.game.save().history.length - this.game.save().undone;
    const { value: change, refusal } = attempt(() => this.call(member, ...input));
    if (refusal) return assert.ok(!this.mustBeMendable, `${member} failed: ${refusal.message}`);
    const { board } = this.game;
    const fixtures = ({ cells }) => cells.map((value) => Math.min(value, 0));
    checkSameTiles(board, this.now);
    assert.deepEqual(fixtures(board), fixtures(this.now));
    if (taken() > this.past.length) this.advance(board, change);
    this.checkWinnable(`no win after a ${member}`);
  }

  rescue() {
    this.mend("rescue");
  }

  reshuffle() {
    this.mend("reshuffle", asJson({ difficulty: this.dice.maybe(0.1, this.dice.random) }));
  }

  undo() {
    assert.equal(this.call("undo") === null, this.past.length === 0);
    if (this.past.length === 0) return;
    assert.equal(essence(this.game.board), essence(this.past.at(-1)));
    if (this.dice.chance(0.5)) this.call("redo");
    else this.now = this.past.pop();
  }

  restore() {
    this.steps.push(["restore"]);
    this.game = this.restored();
  }
}

const ODDS = {
  play: 10,
  spawn: 3,
  edit: 3,
  undo: 2,
  removePair: 1,
  rescue: 1,
  reshuffle: 1,
  restore: 1,
};
const ACTIONS = Object.entries(ODDS).flatMap(([action, odds]) => Array(odds).fill(action));

export function judgeGame(pathloom, options, dice) {
  const { level, refusal } = judgeBoard(pathloom, options, dice);
  if (refusal) return { refusal };
  const referee = new Referee(pathloom, level, dice);
  // Opening moves make room for a spawn.
  const opening = Array(dice.whole(0, allTiles(level).length >> 2)).fill("play");
  const rest = Array.from({ length: dice.whole(2, 10) }, () => dice.oneOf(ACTIONS));
  for (const action of [...opening, ...rest]) {
    referee[action]();
    assert.equal(essence(referee.game.board), essence(referee.now), `after ${action}`);
  }
  return { level, steps: [...referee.steps, ["tiles"], ["save"]] };
}
