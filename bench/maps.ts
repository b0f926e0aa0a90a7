// Map generator 2 against its targets: speed, seeds that fail, and variety.
import { generateMap, survey } from "../dist/esm/index.js";
import { EVERY_OPTION, TIGHT_RULES } from "../test/map-rules.ts";
import { quantile, rounded } from "./figures.ts";

const METHODS = ["two-pass", "walk"];
const PASSES = 4;

const second = (preset, more?) => ({ generator: 2, preset, ...more });

/** By the wall clock, a busy machine would interrupt the tall maps more than the short. */
function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The cases take turns on each seed, and a seed's time is its best of several passes. */
function timeInTurns(cases, seeds: number) {
  const times = cases.map(() => Array(seeds).fill(Infinity));
  const nodes = cases.map(() => Array(seeds));
  for (let pass = 0; pass < PASSES; pass++) {
    for (let seed = 0; seed < seeds; seed++) {
      cases.forEach((options, at) => {
        const began = processorTime();
        nodes[at][seed] = generateMap({ ...options, seed }).nodes.length;
        times[at][seed] = Math.min(times[at][seed], processorTime() - began);
      });
    }
  }
  return times.map((each, at) => ({
    median: quantile(each, 0.5),
    tail: quantile(each, 0.99),
    perNode: quantile(
      each.map((time, seed) => time / nodes[at][seed]),
      0.5,
    ),
  }));
}

/** The median may be that of generator 1's `balanced`, the 99th percentile half of its. */
export function measureMapSpeed() {
  const presets = ["balanced", "risky"];
  const [first, ...usual] = timeInTurns(
    [{ preset: "balanced" }, ...presets.map((name) => second(name))],
    1000,
  );
  return presets.map((preset, at) => {
    const [short, tall] = timeInTurns([second(preset), second(preset, { floors: 150 })], 60);
    const median = usual[at].median / first.median;
    const tail = usual[at].tail / first.tail;
    const growth = tall.perNode / short.perNode;
    return {
      preset,
      "median ms": rounded(usual[at].median),
      "99% ms": rounded(usual[at].tail),
      "median against generator 1": rounded(median),
      "99% against generator 1": rounded(tail),
      "a node at 150 floors against 15": rounded(growth),
      met: median <= 1 && tail <= 0.5 && growth <= 2,
    };
  });
}

function reportFailures(name: string, found): void {
  const causes = found.failures.map(({ seed, message }) => `; seed ${seed}: ${message}`).join("");
  console.log(`${name}: ${found.failed} of ${found.seeds} seeds fail${causes}`);
}

/** Each room's share by floor beside its share of the weights, and the spread between routes. */
function reportVariety(rules, { rooms }): void {
  const recorded = generateMap({ ...rules, seed: 0 }).options.rooms;
  const weights = Object.values(recorded).reduce((sum, { weight }) => sum + weight, 0);
  const percent = (share) => String(Math.round(100 * share)).padStart(4);
  for (const [name, { shareByFloor, meanMinPerRoute, meanMaxPerRoute }] of Object.entries(rooms)) {
    const byFloor = shareByFloor.map(percent).join("");
    const spread = `${meanMinPerRoute.toFixed(2)} to ${meanMaxPerRoute.toFixed(2)} on a route`;
    console.log(
      `  ${name.padEnd(9)} weight${percent(recorded[name].weight / weights)} |${byFloor} | ${spread}`,
    );
  }
}

export function reportMapQuality(): void {
  for (const method of METHODS) {
    for (const preset of ["bare", "standard", "balanced", "risky"]) {
      const rules = second(preset, { method });
      const found = survey(rules, { seeds: 10_000 });
      reportFailures(`${preset}, ${method}`, found);
      if (preset !== "bare") reportVariety(rules, found);
    }
    reportFailures(
      `every option, ${method}`,
      survey({ ...EVERY_OPTION, method }, { seeds: 10_000 }),
    );
  }
  for (const [name, rules] of Object.entries(TIGHT_RULES)) reportFailures(name, survey(rules));
}
