import { indexes } from "../../core/order.ts";
import { takeLast } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { gridOf } from "../options/stored.ts";
import type { Pair } from "../rules/pair.ts";
import type { Board } from "../types.ts";
import { type Advice, Advisor } from "./advisor.ts";
import { isEdit, isMove } from "./steps.ts";
import { Table } from "./table.ts";
import type { SavedStep } from "./types.ts";

/** What it takes to go back to before a step. */
interface Checkpoint {
  table: Table;
  mark: int;
  plan: Pair[];
}

/** A game's steps, the table that they lead to, and what is known of winning from there. It judges none. */
export class Timeline {
  /** Every step. Those past `taken()` have been undone. */
  readonly steps: SavedStep[] = [];
  table: Table;
  /** Legal pairs from where the table was laid: the last line that was known to win. */
  plan: Pair[];
  /** Above every id that a tile has had, in steps that were undone and replaced too. */
  nextId: int;
  private readonly checkpoints: Checkpoint[] = [];
  private advisor: Advisor;

  constructor(start: Board) {
    const table = new Table(gridOf(start), indexes(2 * start.cells.length));
    table.learn(start.solution ?? []);
    this.table = table;
    this.plan = table.plan;
    this.nextId = 2 * start.cells.length;
    this.advisor = new Advisor(table.position.opening);
  }

  taken(): int {
    return this.checkpoints.length;
  }

  /** Makes a step the next one, in place of whatever had been undone. */
  append(step: SavedStep): void {
    this.steps.length = this.checkpoints.length;
    this.steps.push(step);
    if (!isEdit(step)) return;
    for (const tile of step.added ?? []) this.nextId = tile.id + 1;
  }

  advance(): void {
    const { table, plan } = this;
    const step = this.steps[this.checkpoints.length];
    this.checkpoints.push({ table, mark: table.position.mark(), plan });
    if (isMove(step)) {
      table.play(table.pairIn(step));
      return;
    }
    const next = table.after(step);
    // What hints have found is worth carrying over, unless the new table's own plan wins.
    const isWorthIt = isEdit(step) && next.solution.length === 0;
    this.plan = isWorthIt ? table.carry(plan, step, next).pairs : next.plan;
    this.table = next;
    this.advisor = new Advisor(next.position.opening);
  }

  retreat(): void {
    const { table, mark, plan } = takeLast(this.checkpoints);
    table.rewind(mark);
    // The advisor's lines hold every step taken, and only a move is one that it may advise.
    const wasPlayed = this.steps[this.checkpoints.length].action === "play";
    if (!wasPlayed) this.advisor = new Advisor(table.position.opening);
    this.table = table;
    this.plan = plan;
  }

  /** Thinks about the position as it stands, and keeps a line that wins. */
  consult(budget: float): Advice {
    const advice = this.advisor.advise(this.table.line, this.plan, budget);
    if (advice.verdict === "solvable") this.plan = advice.line;
    return advice;
  }

  consultAfter(pair: Pair, budget: float): Advice {
    return this.advisor.advise(this.table.line.concat([pair]), this.plan, budget);
  }
}
