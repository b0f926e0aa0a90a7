import { Random } from "../../core/random.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Pair } from "../rules/pair.ts";
import type { Verdict } from "../types.ts";
import type { Cursor } from "./cursor.ts";
import type { DeadPositions } from "./dead-positions.ts";
import { GameClimb } from "./game-climb.ts";
import { Search } from "./search.ts";

// Under gravity, the search and the climb take turns of so many steps.
const SEARCH_TURN: int = 100;
const CLIMB_TURN: int = 300;

/** Whether one position of a game can be won: a question that is answered a little at a time. */
export class Inquiry {
  /** The pairs that lead to the position from the cursor's opening. */
  readonly root: readonly Pair[];
  verdict: Verdict = "undecided";
  /** From the opening too: a solution, or else the line that has come nearest to one. */
  line: Pair[];
  private readonly cursor: Cursor;
  private readonly search: Search;
  private climb: GameClimb | undefined = undefined;
  /** The first turn is half as long, so that one small budget gets some of each. */
  private spent: float = SEARCH_TURN >> 1;
  private searched: float = 0;
  private climbed: float = 0;

  /** @param lead A line through the position that is worth building on. */
  constructor(cursor: Cursor, dead: DeadPositions, root: readonly Pair[], lead: Pair[]) {
    cursor.goTo(root, root.length);
    this.root = root;
    this.line = lead;
    this.cursor = cursor;
    this.search = new Search(cursor.position, dead);
  }

  advance(budget: float): void {
    if (this.verdict !== "undecided") return;
    if (this.cursor.position.movesKeep) {
      this.searchFor(budget);
      return;
    }
    const end = this.spent + budget;
    const round = SEARCH_TURN + CLIMB_TURN;
    while (this.verdict === "undecided" && this.spent < end) {
      const rounds: float = Math.floor(this.spent / round);
      const into = this.spent - rounds * round;
      const steps = Math.min(end - this.spent, (into < SEARCH_TURN ? SEARCH_TURN : round) - into);
      if (into < SEARCH_TURN) this.searchFor(steps);
      else this.climbFor(steps);
      this.spent += steps;
    }
  }

  /** The steps that the search and the climb have really taken. */
  steps(): float {
    return this.searched + Math.floor(this.climbed);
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

  private climbFor(budget: float): void {
    const { cursor, root, line } = this;
    const climb =
      this.climb ??
      new GameClimb(cursor, root.length, line, new Random("", `climb/${root.length}`));
    this.climb = climb;
    const before = cursor.steps();
    if (climb.advance(budget)) this.verdict = "solvable";
    this.climbed += cursor.steps() - before;
    if (climb.longest.length >= line.length) this.line = climb.longest;
  }
}
