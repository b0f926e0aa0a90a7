import { Random } from "../../core/random.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Pair } from "../rules/pair.ts";
import type { Verdict } from "../types.ts";
import type { Cursor } from "./cursor.ts";
import type { DeadPositions } from "./dead-positions.ts";
import { Explorer } from "./explorer.ts";
import { Search } from "./search.ts";

// Under gravity, the search and the explorer take turns of so many steps.
const SEARCH_TURN: int = 100;
const EXPLORER_TURN: int = 300;
/** Each turn begins by replaying a game, whose cost grows as the square of its tiles. Past so many, turns do too. */
const TILES_OF_SHORT_TURNS: int = 256;

/** Whether one position of a game can be won: a question that is answered a little at a time. */
export class Inquiry {
  /** The pairs that lead to the position from the cursor's opening. */
  readonly root: readonly Pair[];
  verdict: Verdict = "undecided";
  /** From the opening too: a solution, or else the line that has come nearest to one. */
  line: Pair[];
  private readonly cursor: Cursor;
  private readonly search: Search;
  private explorer: Explorer | undefined = undefined;
  private readonly pace: int;
  private spent: float;
  private searched: float = 0;
  private explored: float = 0;

  /** @param lead A line through the position that is worth building on. */
  constructor(cursor: Cursor, dead: DeadPositions, root: readonly Pair[], lead: Pair[]) {
    cursor.goTo(root, root.length);
    this.root = root;
    this.line = lead;
    this.cursor = cursor;
    this.search = new Search(cursor.position, dead);
    const size = cursor.position.roster.size / TILES_OF_SHORT_TURNS;
    this.pace = Math.max(1, Math.floor(size * size));
    // The first turn is short, so that one small budget gets some of each.
    this.spent = this.pace * SEARCH_TURN - (SEARCH_TURN >> 1);
  }

  advance(budget: float): void {
    if (this.verdict !== "undecided") return;
    if (this.cursor.position.movesKeep) {
      this.searchFor(budget);
      return;
    }
    const end = this.spent + budget;
    const searchTurn = this.pace * SEARCH_TURN;
    const round = searchTurn + this.pace * EXPLORER_TURN;
    while (this.verdict === "undecided" && this.spent < end) {
      const rounds: float = Math.floor(this.spent / round);
      const into = this.spent - rounds * round;
      const steps = Math.min(end - this.spent, (into < searchTurn ? searchTurn : round) - into);
      if (into < searchTurn) this.searchFor(steps);
      else this.exploreFor(steps);
      this.spent += steps;
    }
    // A game keeps its questions, and an answered one needs no memory of places.
    if (this.verdict !== "undecided") this.explorer = undefined;
  }

  /** The steps that the search and the explorer have really taken. */
  steps(): float {
    return this.searched + Math.floor(this.explored);
  }

  /** Spends a budget on the search alone, which is what can prove a loss. */
  searchFor(budget: float): void {
    const { cursor, search, root } = this;
    cursor.goTo(root.concat(search.line), root.length + search.line.length);
    this.verdict = search.advance(budget);
    this.searched = search.steps();
    cursor.adopt(root.concat(search.line));
    // Where moves keep, every game ends near the last tile, and only the search knows which lose.
    const isBetter = root.length + search.longest.length > this.line.length;
    if (isBetter || cursor.position.movesKeep) this.line = root.concat(search.longest);
  }

  private exploreFor(budget: float): void {
    const { cursor, root, line } = this;
    const explorer =
      this.explorer ??
      new Explorer(cursor, root.length, line, new Random("", `explore/${root.length}`));
    this.explorer = explorer;
    const before = explorer.clock();
    if (explorer.advance(budget)) this.verdict = "solvable";
    this.explored += explorer.clock() - before;
    if (explorer.longest.length >= line.length) this.line = explorer.longest;
  }
}
