import type { Random } from "../../core/random.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Dealt } from "../deal/tiles.ts";
import { workOfPlay } from "../deal/work.ts";
import { packsTwice } from "../rules/gravity.ts";
import { countTiles, type Grid } from "../rules/grid.ts";
import { Position } from "../rules/position.ts";
import type { Rating } from "../types.ts";
import { gradeOf, QUARTER } from "./scale.ts";
import { ScanningPlayer } from "./scanning-player.ts";
import { rounded } from "./tally.ts";

/** The grades in a change by a small share, for each whole of it: 64 / ln 2. */
const GRADES_PER_SHARE: float = 92.3;
/** A few games may agree by luck, so they are taken to differ by this many grades at least. */
const LEAST_SPREAD: float = 16;
/** A careful measure: the fewest games, the standard error in grades, and the most that it may take. */
const CAREFUL_GAMES: int = 12;
const TUMBLING_GAMES: int = 40;
const FINE_ERROR: float = 5;
const MOST_GAMES: int = 240;
const MOST_WORK: float = 6_000_000;

/** Measures one board's effort, in grades, with as many games as a question about it needs. */
export class Gauge {
  readonly dealt: Dealt;
  /** Whether tiles slide past each other, so that one game in many may cost ten times the rest. */
  readonly isTumbling: boolean;
  private readonly player: ScanningPlayer;

  constructor(dealt: Dealt, random: Random) {
    this.dealt = dealt;
    this.isTumbling = tumbles(dealt.grid);
    this.player = new ScanningPlayer(new Position(dealt.grid), random);
  }

  play(): void {
    this.player.watch();
  }

  games(): int {
    return this.player.tally.games;
  }

  work(): float {
    return workOfPlay(this.player.position);
  }

  grade(): int {
    return gradeOf(this.player.tally.effort());
  }

  distanceTo(grade: int): int {
    return Math.abs(this.grade() - grade);
  }

  /** The standard error of `grade`. */
  error(): float {
    const spread = GRADES_PER_SHARE * this.player.tally.effortSpread();
    return Math.max(spread, LEAST_SPREAD) / Math.sqrt(this.games());
  }

  /** Plays until `grade` is fit to record. */
  measure(): void {
    while (this.wantsMore(FINE_ERROR)) this.play();
  }

  /** Plays until it is plain whether the effort lies within a quarter of `centre`, and says if not. */
  misses(centre: int): boolean {
    if (this.games() === 0) this.play();
    while (this.wantsMore(Math.abs(this.distanceTo(centre) - QUARTER) / 3)) this.play();
    return this.distanceTo(centre) > QUARTER;
  }

  /** As `misses`, with the benefit of the doubt: a seed's level changes only if it was wrong. */
  surelyMisses(centre: int): boolean {
    return this.misses(centre) && this.distanceTo(centre) - this.error() > QUARTER;
  }

  effort(): float {
    return rounded(this.player.tally.effort());
  }

  rating(): Rating {
    return this.player.rating();
  }

  private wantsMore(error: float): boolean {
    if (this.games() >= MOST_GAMES || this.work() >= MOST_WORK) return false;
    return (
      this.games() < (this.isTumbling ? TUMBLING_GAMES : CAREFUL_GAMES) || this.error() > error
    );
  }
}

function tumbles(grid: Grid): boolean {
  const { gravities, cells, frozen, under } = grid;
  if (gravities.length > 1) return true;
  const hasObstacles = frozen.length + under.length > 0;
  return packsTwice(gravities[0]) && (hasObstacles || countTiles(cells) < cells.length);
}
