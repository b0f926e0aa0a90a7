// Board generator 2's figures. Those of quality depend on seeds alone.
import { generateBoard, rate } from "../dist/esm/index.js";
import { GRAVITIES } from "../test/gravities.ts";
import { distance, isMatch } from "../test/oracles/board.ts";
import { quantile, rounded } from "./figures.ts";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const generate = (options) => generateBoard({ generator: 2, ...options });
const DIFFICULTIES = [0, 0.25, 0.5, 0.75, 1];

function effortRow(rows, cols, difficulty) {
  const efforts = GRAVITIES.flatMap((gravity) =>
    seeds(10).map((at) => {
      const board = generate({ seed: `${gravity}/${at}`, rows, cols, gravity, difficulty });
      return rate(board, { player: "scanning", games: 60 }).effort;
    }),
  );
  const effort = quantile(efforts, 0.5);
  const within = mean(efforts.map((each) => Number(Math.abs(each / effort - 1) <= 0.25)));
  return {
    size: `${rows} × ${cols}`,
    difficulty,
    effort: rounded(effort),
    within: rounded(within),
  };
}

/** How many boards have the rate that was asked for, by fresh games. */
function trapRows() {
  const isMet = (options, judge) => {
    try {
      return judge(rate(generate(options), { games: 1000 }).winRate);
    } catch (error) {
      if (error.code !== "gave-up") throw error;
      return false;
    }
  };
  const floors = GRAVITIES.flatMap((gravity) =>
    seeds(5).map((seed) =>
      isMet(
        { seed, rows: 10, cols: 6, gravity, difficulty: 0.3, minWinRate: 0.7 },
        (won) => won >= 0.7,
      ),
    ),
  );
  const rates = GRAVITIES.flatMap((gravity, seed) =>
    ["even", "mirror", "tail"].flatMap((fill) =>
      [0.1, 0.5, 0.9].map((winRate) =>
        isMet({ seed, gravity, fill, winRate }, (won) => Math.abs(won - winRate) <= 0.05),
      ),
    ),
  );
  const tally = (results) => `${results.filter(Boolean).length} of ${results.length}`;
  return { "minWinRate 0.7 met": tally(floors), "winRate within 0.05": tally(rates) };
}

function obstacleRows() {
  const boards = seeds(300).map((seed) => generate({ seed, ice: 12, stacks: 20, partners: true }));
  const steps = boards.flatMap(({ frozen, solution }) =>
    frozen.map(
      (cell) => solution.findIndex(({ a, b }) => a === cell || b === cell) / solution.length,
    ),
  );
  const quarters = seeds(4).map((quarter) =>
    mean(steps.map((step) => Number(Math.floor(4 * step) === quarter))),
  );
  const couple = (kind) => Math.ceil(kind / 2);
  const alike = boards.flatMap(({ cells, under }) =>
    under.flatMap((kind, cell) => (kind ? [Number(couple(kind) === couple(cells[cell]))] : [])),
  );
  const beside = boards.flatMap(({ cols, cells, match }) =>
    cells.map((_, a) =>
      Number(
        cells.some((_, b) => distance({ cols }, a, b) === 1 && isMatch({ cells, match }, a, b)),
      ),
    ),
  );
  return {
    "ice by quarter of the solution": quarters.map(rounded).join(", "),
    "beneath matches above": rounded(mean(alike)),
    "a word beside its meaning": rounded(mean(beside)),
  };
}

export function reportBoardQuality() {
  console.table(
    [
      [8, 18],
      [10, 6],
    ].flatMap(([rows, cols]) => DIFFICULTIES.map((each) => effortRow(rows, cols, each))),
  );
  const careless = (gravity) =>
    rounded(
      mean(seeds(1500).map((seed) => rate(generate({ seed, gravity }), { games: 5 }).winRate)),
    );
  console.table({
    "careless win rate, no gravity": careless("none"),
    "careless win rate, down": careless("down"),
    ...trapRows(),
    ...obstacleRows(),
  });
}

/** Each seed's quickest of several turns, which the rows take in turn, and then the median seed. */
export function reportBoardSpeed() {
  const rows = [
    ["generator 1, plain", { generator: 1 }, 100],
    ["generator 1, difficulty 1", { generator: 1, difficulty: 1 }, 5],
    ["plain", {}, 100],
    ["plain, down", { gravity: "down" }, 100],
    ["8 walls, 12 frozen, 20 stacks", { walls: 8, ice: 12, stacks: 20 }, 100],
    ["plain 12 × 12", { rows: 12, cols: 12 }, 100],
    ["plain 100 × 100", { rows: 100, cols: 100 }, 3],
    ...[0, 0.5, 1].flatMap((difficulty) => [
      [`difficulty ${difficulty}`, { difficulty }, 21],
      [`difficulty ${difficulty}, merge`, { difficulty, gravity: "merge" }, 21],
      [`difficulty ${difficulty}, 10 × 6`, { difficulty, rows: 10, cols: 6 }, 21],
    ]),
  ].map(([name, options, count]) => ({ name, options, times: Array(count).fill(Infinity) }));
  for (let turn = 0; turn < 7; turn++) {
    for (const { options, times } of rows) {
      for (const seed of times.keys()) {
        const began = performance.now();
        generate({ seed, ...options });
        times[seed] = Math.min(times[seed], performance.now() - began);
      }
    }
  }
  const [, hardest, plain] = rows.map(({ times }) => quantile(times, 0.5));
  console.table(
    rows.map(({ name, times }) => {
      const ms = quantile(times, 0.5);
      return {
        name,
        ms: rounded(ms),
        "× plain": rounded(ms / plain),
        "× generator 1 at 1": rounded(ms / hardest),
      };
    }),
  );
}
