import { floats } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { countLegalPairs } from "../rules/legal-pairs.ts";
import type { Position } from "../rules/position.ts";
import type { Rating } from "../types.ts";

/** How many standard deviations a 95% interval reaches to each side. */
const Z: float = 1.96;

/** A model of someone who plays one board again and again. */
export interface Player {
  /** Plays one game from the start, and counts all that can be told of it. */
  watch(): void;
}

/** What a model player's games on one board add up to. */
export class Tally {
  games: int = 0;
  wins: int = 0;
  /** The moves that were watched, by the turns in their paths. */
  private readonly movesByTurns: float[] = floats(3, 0);
  /** The legal pairs, summed over the positions of those moves. */
  private choicesSeen: float = 0;
  private efforts: float = 0;
  private squaredEfforts: float = 0;

  countMove(turns: int, choices: float): void {
    this.movesByTurns[turns] += 1;
    this.choicesSeen += choices;
  }

  /** The mean looks that a move cost in one game. */
  countEffort(looks: float): void {
    this.efforts += looks;
    this.squaredEfforts += looks * looks;
  }

  effort(): float {
    return this.efforts / this.games;
  }

  /** The standard deviation of the games' efforts, as a share of their mean. */
  effortSpread(): float {
    const { games, efforts } = this;
    const squares = (games * this.squaredEfforts) / (efforts * efforts) - 1;
    return games === 1 ? 0 : Math.sqrt((Math.max(0, squares) * games) / (games - 1));
  }

  countGame(isWon: boolean): void {
    this.games++;
    if (isWon) this.wins++;
  }

  winRate(): float {
    return this.wins / this.games;
  }

  /** The mean number of legal pairs in the games that were watched. */
  choices(): float {
    return this.perMove(this.choicesSeen);
  }

  /** Sums up the games, of which at least one must have been watched, played from `opening`. */
  rating(opening: Position): Rating {
    const { games, movesByTurns } = this;
    const wins: float = this.wins;
    // Wilson's interval, which stays honest near 0 and 1, where many boards are.
    const centre = (wins + (Z * Z) / 2) / (games + Z * Z);
    const reach = (Z * Math.sqrt((wins * (games - wins)) / games + (Z * Z) / 4)) / (games + Z * Z);
    return {
      winRate: rounded(this.winRate()),
      winRateLow: rounded(Math.max(0, centre - reach)),
      winRateHigh: rounded(centre + reach),
      choices: rounded(this.choices()),
      openingMoves: countLegalPairs(opening),
      links: {
        straight: rounded(this.perMove(movesByTurns[0])),
        oneTurn: rounded(this.perMove(movesByTurns[1])),
        twoTurns: rounded(this.perMove(movesByTurns[2])),
      },
      games,
    };
  }

  private perMove(sum: float): float {
    const { movesByTurns } = this;
    return sum / Math.max(1, movesByTurns[0] + movesByTurns[1] + movesByTurns[2]);
  }
}

/** To four decimals, for a value from 0 to 2^31. */
export function rounded(value: float): float {
  // The whole part is set aside, as ten thousand times it may not fit an `int`.
  const units: float = Math.floor(value);
  const scaled = units * 10_000;
  return (scaled + Math.round(value * 10_000 - scaled)) / 10_000;
}
