/** What `lively` costs beside `risky`, and on a tall map beside a short one. */
import { generateMap, type MapOptions } from "pathloom";
import { mean, quantile, rounded, seeds } from "./figures.ts";
import { timeRatio, turnOf } from "./interleave.ts";

const METHODS = ["two-pass", "walk"] as const;
const SEEDS = 2000;
/** A seed's time is the least of so many, which leaves out the pauses of the machine. */
const REPEATS = 3;
const TALL = 150;

function timeOf(options: MapOptions): number {
  const times = seeds(REPEATS).map(() => {
    const start = performance.now();
    generateMap(options);
    return performance.now() - start;
  });
  return Math.min(...times);
}

function nodesOf(options: MapOptions): number {
  return mean(seeds(50).map((seed) => generateMap({ ...options, seed }).nodes.length));
}

export async function measureLively(filter: RegExp): Promise<void> {
  const rows = [];
  for (const method of METHODS.filter((name) => filter.test(name))) {
    const short: MapOptions = { method, preset: "lively" };
    const tall: MapOptions = { ...short, floors: TALL };
    const perMap = await timeRatio(
      turnOf((seed) => generateMap({ ...tall, seed })),
      turnOf((seed) => generateMap({ ...short, seed })),
      3,
    );
    const lively: number[] = [];
    const risky: number[] = [];
    for (const seed of seeds(SEEDS)) {
      lively.push(timeOf({ ...short, seed }));
      risky.push(timeOf({ method, preset: "risky", seed }));
    }
    const ratioAt = (share: number) => rounded(quantile(lively, share) / quantile(risky, share));
    rows.push({
      method,
      "median ms": rounded(quantile(lively, 0.5)),
      "× risky, median": ratioAt(0.5),
      "× risky, 99th percentile": ratioAt(0.99),
      [`a node at ${TALL} floors, × one at 15`]: rounded((perMap * nodesOf(short)) / nodesOf(tall)),
    });
  }
  console.table(rows);
}
