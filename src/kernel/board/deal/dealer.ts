import type { Random } from "../../core/random.ts";
import { gaveUp, impossible, Refusal } from "../../core/refusal.ts";
import { ints } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { freezeAlong } from "../obstacles/freezing.ts";
import {
  BLANK,
  countTiles,
  type Grid,
  hasPlainTiles,
  isStill,
  nameCell,
  WALL,
} from "../rules/grid.ts";
import { firstOf, type Pair, secondOf } from "../rules/pair.ts";
import { Position } from "../rules/position.ts";
import { replay } from "../rules/referee.ts";
import { refuseOddRegion } from "../rules/regions.ts";
import type { Move } from "../types.ts";
import { CarefulPlay } from "./careful-play.ts";
import { clearAsLastResort } from "./last-resort/last-resort.ts";
import { Layout } from "./layout.ts";
import { Sightlines } from "./sightlines.ts";
import { type Dealt, type Stock, splitCouples, withKinds } from "./tiles.ts";
import { Walk } from "./walk.ts";
import { WallGuard } from "./wall-guard.ts";
import { workOfGuarding, workOfPlay, workOfSetUp } from "./work.ts";

/** Past these sizes, shuffles are nearly all lost or all easily won, and fairness needs no help. */
const MOST_FAIR_PAIRS: int = 160;
const MOST_FAIR_TWINS: int = 4;
const FAIR_SHUFFLES: int = 2;
const FREE_WALKS: int = 3;
const GUARDED_WALKS: int = 4;
/** On a board that is to be hard, a repair takes the longest of this many links. */
const HARD_CHOOSINESS: int = 3;

/** An order in which the tiles of a blank board can go, whatever their kinds. */
interface Clearing {
  pairs: Pair[];
  solution: Move[];
}

/** Deals winnable boards on one blank, from one stock, and counts the work. */
export class Dealer {
  work: float = 0;
  readonly blank: Grid;
  readonly stock: Stock;
  readonly layout: Layout;
  /** The cell of a tile that the last failed walk was left with. */
  private leftover: int = 0;
  /** How many tiles to freeze once a board is dealt. */
  private readonly ice: int;
  private readonly random: Random;
  /** Set once free walks have failed among walls. */
  private sightlines: Sightlines | undefined = undefined;
  /** That of the last board, which serves again if a later deal fails. */
  private clearing: Clearing = { pairs: [], solution: [] };

  constructor(blank: Grid, stock: Stock, ice: int, random: Random) {
    this.blank = blank;
    this.stock = stock;
    this.layout = new Layout(blank, stock.pairs, stock.values.length, random);
    this.ice = ice;
    this.random = random;
  }

  /**
   * A board that is as near to a fair shuffle as a winnable one can be. A repair takes out the very
   * trap that the dealer fell into, so first it tries to win a shuffle as it lies. Under gravity no
   * move is safe, and that would take a search too slow for an interpreter.
   */
  dealFairly(): Dealt | undefined {
    const { blank, layout, stock } = this;
    const isSmall =
      stock.pairs.length <= MOST_FAIR_PAIRS &&
      stock.pairs.length <= MOST_FAIR_TWINS * stock.values.length;
    if (!isSmall || !isStill(blank)) return this.dealAnyhow();
    for (let shuffles = 0; shuffles < FAIR_SHUFFLES; shuffles++) {
      const position = this.positionOf(layout.lay(0));
      const play = new CarefulPlay(position, this.random);
      const isWon = play.wins();
      this.work += workOfPlay(position);
      if (!isWon) continue;
      const won = this.finish(kindsIn(position, stock.values), this.stillClearing(play.line));
      if (won !== undefined) return won;
    }
    return this.dealAnyhow();
  }

  /** A shuffle with as many repairs as it needs, if a few walks find one that can be won. */
  dealAnyhow(): Dealt | undefined {
    for (let walks = 0; walks < FREE_WALKS + GUARDED_WALKS; walks++) {
      if (walks === FREE_WALKS && !this.startGuarding()) break;
      const dealt = this.settle(this.layout.lay(0), this.stock.values, 1);
      if (dealt !== undefined) return dealt;
    }
    return undefined;
  }

  /** Where walks have failed: searches for a clearing, or says what stands in the way. */
  dealBySearch(): Dealt | Refusal {
    const { blank, random } = this;
    const bare = withKinds(blank, ints(2 * this.stock.pairs.length, BLANK), false);
    if (countTiles(blank.cells) - blank.frozen.length < 2) return impossible("no-two-free", {}, []);
    const stuck =
      refuseOddRegion(bare) ??
      gaveUp("stranded-so-far", { cell: nameCell(blank, this.leftover) }, []);
    if (!hasPlainTiles(bare)) return stuck;
    const solution = clearAsLastResort(bare, random);
    if (solution instanceof Refusal) return solution;
    this.clearing = { pairs: replay(new Position(bare), solution).pairs, solution };
    const dealt = this.nameClearing();
    if (dealt === undefined) return gaveUp("too-icy", { ice: this.ice }, [["ice"]]);
    return dealt;
  }

  /** Another board on a blank that has had one, with twins as far apart as `spacing` says. */
  dealAgain(spacing: int, last: Dealt): Dealt {
    const choosiness = spacing > 0 ? HARD_CHOOSINESS : 1;
    for (let walks = 0; walks < FREE_WALKS; walks++) {
      const dealt = this.settle(this.layout.lay(spacing), this.stock.values, choosiness);
      if (dealt !== undefined) return dealt;
    }
    return this.nameClearing() ?? last;
  }

  /**
   * Makes a layout winnable, if one walk does.
   *
   * @param values What each kind of the layout is in `cells`.
   */
  settle(kindOf: readonly int[], values: readonly int[], choosiness: int): Dealt | undefined {
    const { blank, sightlines } = this;
    const position = this.positionOf(kindOf);
    const guard = sightlines === undefined ? undefined : new WallGuard(blank, sightlines);
    const walk = new Walk(position, this.random, guard, choosiness);
    const isCleared = walk.run();
    this.work += workOfPlay(position) + (guard === undefined ? 0 : workOfGuarding(guard.visits()));
    if (!isCleared) {
      this.leftover = this.layout.whereabouts.cellOf[position.roster.tiles[0]];
      return undefined;
    }
    return this.finish(kindsIn(position, values), { pairs: walk.pairs, solution: walk.solution });
  }

  /** A layout in play. Its kinds count from 1 there, and each matches itself. */
  private positionOf(kindOf: readonly int[]): Position {
    const kinds = kindOf.slice();
    for (let tile = 0; tile < kinds.length; tile++) kinds[tile]++;
    this.work += workOfSetUp(this.blank.cells.length);
    return new Position(withKinds(this.blank, kinds, false));
  }

  /** Whether there are walls, and hope that a guard will steer a walk round them. */
  private startGuarding(): boolean {
    const { blank } = this;
    if (blank.cells.indexOf(WALL) < 0) return true;
    if (refuseOddRegion(blank) !== undefined) return false;
    this.sightlines = new Sightlines(blank);
    return true;
  }

  /** Where nothing slides, every move is between the cells in which its tiles began. */
  private stillClearing(pairs: Pair[]): Clearing {
    const { cellOf } = this.layout.whereabouts;
    const solution: Move[] = [];
    for (const pair of pairs) {
      const a = cellOf[firstOf(pair)];
      const b = cellOf[secondOf(pair)];
      solution.push({ a: Math.min(a, b), b: Math.max(a, b) });
    }
    return { pairs, solution };
  }

  /** Gives each move of the known clearing a kind. */
  private nameClearing(): Dealt | undefined {
    const { clearing, stock } = this;
    const pairs = stock.pairs.slice();
    this.random.shuffle(pairs);
    const kinds = ints(2 * pairs.length, 0);
    for (let at = 0; at < pairs.length; at++) {
      const first = firstOf(clearing.pairs[at]);
      const second = secondOf(clearing.pairs[at]);
      kinds[first] = stock.values[pairs[at]];
      kinds[second] = kinds[first];
    }
    return this.finish(kinds, clearing);
  }

  /** Lays partners and ice on a solution, which they leave a solution. */
  private finish(kinds: int[], clearing: Clearing): Dealt | undefined {
    const { blank, random, ice } = this;
    if (blank.isPartnered) splitCouples(kinds, clearing.pairs, random);
    const bare = withKinds(blank, kinds, blank.isPartnered);
    const grid = ice === 0 ? bare : freezeAlong(bare, clearing.pairs, ice, random);
    if (grid === undefined) return undefined;
    this.clearing = clearing;
    return { grid, solution: clearing.solution };
  }
}

/** What each tile of a layout in play has come to be in `cells`. */
function kindsIn(position: Position, values: readonly int[]): int[] {
  const kinds = ints(position.roster.kindOf.length, 0);
  for (let tile = 0; tile < kinds.length; tile++)
    kinds[tile] = values[position.kindValueOf(tile) - 1];
  return kinds;
}
