// The figures that depend on seeds alone, and so come out the same on every machine.
import { generateBoard, generateMap, rate, solve } from "../dist/esm/index.js";
import { GRAVITIES } from "../test/gravities.ts";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const mean = (values) =>
  Number((values.reduce((sum, value) => sum + value) / values.length).toFixed(3));

function ratings(options, count) {
  const all = seeds(count).map((seed) =>
    rate(generateBoard({ ...options, seed }), { games: 50, seed }),
  );
  return `win rate ${mean(all.map((r) => r.winRate))}, choices ${mean(all.map((r) => r.choices))}`;
}

function verdicts(gravity) {
  const all = seeds(5000).map(
    (seed) => solve(generateBoard({ seed, gravity, solvable: false })).verdict,
  );
  return ["solvable", "unsolvable", "undecided"]
    .map((name) => `${all.filter((v) => v === name).length} ${name}`)
    .join(", ");
}

function hits(gravity) {
  const misses = seeds(180).map((seed) => {
    const winRate = ((seed % 9) + 1) / 10;
    const board = generateBoard({ seed, gravity, winRate });
    return Math.abs(rate(board, { games: 4000, seed }).winRate - winRate);
  });
  return `${misses.filter((miss) => miss <= 0.05).length} of ${misses.length} within 0.05`;
}

function balancedFailures(method) {
  return seeds(10_000).filter((seed) => {
    try {
      return generateMap({ seed, method, preset: "balanced" }) === undefined;
    } catch {
      return true;
    }
  }).length;
}

/** How far `difficulty` moves the win rate under each of the other rules. */
export function reportRange() {
  const rules = [
    ...GRAVITIES.slice(2).map((gravity) => ({ gravity })),
    { fill: "mirror" },
    { fill: "tail" },
  ];
  for (const options of rules) {
    const ends = [0, 1].map((difficulty) => ratings({ ...options, difficulty }, 50));
    console.log(`${JSON.stringify(options)}: from ${ends[0]} to ${ends[1]}`);
  }
}

export function reportQuality() {
  for (const gravity of ["none", "down"]) {
    console.log(
      `gravity ${gravity}, plain shuffles: ${ratings({ gravity, solvable: false }, 500)}`,
    );
    console.log(`gravity ${gravity}, solvable boards: ${ratings({ gravity }, 500)}`);
    console.log(`gravity ${gravity}, verdicts on shuffles: ${verdicts(gravity)}`);
    console.log(`gravity ${gravity}, winRate: ${hits(gravity)}`);
  }
  for (const options of [{}, { gravity: "down" }, { kinds: 72 }]) {
    for (const difficulty of [0, 0.25, 0.5, 0.75, 1]) {
      console.log(
        `${JSON.stringify(options)}, difficulty ${difficulty}: ${ratings({ ...options, difficulty }, 100)}`,
      );
    }
  }
  for (const method of ["two-pass", "walk"]) {
    console.log(`balanced, ${method}: ${balancedFailures(method)} of 10,000 seeds fail`);
  }
}
