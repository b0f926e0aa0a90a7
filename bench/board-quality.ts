/** Figures of boards that depend on seeds alone, and so come out the same on every machine. */
import {
  type BoardOptions,
  type Gravity,
  generateBoard,
  PathloomError,
  rate,
  solve,
} from "pathloom";
import { OPTIONS } from "pathloom/formats";
import { mean, quantile, rounded, seeds } from "./figures.ts";

const GRAVITIES = OPTIONS.board.find(({ flag }) => flag === "--gravity")?.choices as Gravity[];
const FILLS = ["even", "mirror", "tail"] as const;

const tally = (results: boolean[]): string =>
  `${results.filter(Boolean).length} of ${results.length}`;

function effortAt(rows: number, cols: number, difficulty: number): string {
  const efforts = GRAVITIES.flatMap((gravity) =>
    seeds(10).map((at) => {
      const board = generateBoard({ seed: `${gravity}/${at}`, rows, cols, gravity, difficulty });
      return rate(board, { player: "scanning", games: 60 }).effort ?? 0;
    }),
  );
  const median = quantile(efforts, 0.5);
  const near = efforts.map((effort) => Math.abs(effort / median - 1) <= 0.25);
  return `${rounded(median)} (${tally(near)} within a quarter)`;
}

/** By fresh games; or not a number, if the generator gave up. */
function winRateOf(options: BoardOptions, games: number): number {
  try {
    return rate(generateBoard(options), { games }).winRate;
  } catch (error) {
    if (error instanceof PathloomError && error.code === "gave-up") return Number.NaN;
    throw error;
  }
}

function winRates(): Record<string, string> {
  const floor = { rows: 10, cols: 6, difficulty: 0.3, minWinRate: 0.7 };
  const floors = GRAVITIES.flatMap((gravity) =>
    seeds(5).map((seed) => winRateOf({ ...floor, seed, gravity }, 1000) >= 0.7),
  );
  const hits = GRAVITIES.flatMap((gravity, seed) =>
    FILLS.flatMap((fill) =>
      [0.1, 0.5, 0.9].map(
        (winRate) => Math.abs(winRateOf({ seed, gravity, fill, winRate }, 1000) - winRate) <= 0.05,
      ),
    ),
  );
  return { "minWinRate 0.7 met": tally(floors), "winRate within 0.05": tally(hits) };
}

function plainBoards(gravity: Gravity): Record<string, string | number> {
  const verdicts = seeds(5000).map(
    (seed) => solve(generateBoard({ seed, gravity, solvable: false })).verdict,
  );
  return {
    "careless win rate": rounded(mean(seeds(1500).map((seed) => winRateOf({ seed, gravity }, 5)))),
    "shuffles that cannot be won": tally(verdicts.map((each) => each === "unsolvable")),
    "shuffles left undecided": tally(verdicts.map((each) => each === "undecided")),
  };
}

export function measureBoardQuality(): void {
  console.table(
    [0, 0.25, 0.5, 0.75, 1].map((difficulty) => ({
      difficulty,
      "effort at 8 × 18": effortAt(8, 18, difficulty),
      "effort at 10 × 6": effortAt(10, 6, difficulty),
    })),
  );
  console.table(winRates());
  console.table({ none: plainBoards("none"), down: plainBoards("down") });
}
