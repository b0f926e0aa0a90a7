// How time and memory grow with size. Each case runs in a process of its own, for its peak memory.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildRelease1 } from "../scripts/release-1.ts";
import { quantile, rounded } from "./figures.ts";

const square = (side, more) => ["generateBoard", { rows: side, cols: side, ...more }];
const tall = (floors, more) => ["generateMap", { floors, ...more }];

const CASES = [
  square(12),
  square(38),
  square(100),
  square(12, { gravity: "down" }),
  square(38, { gravity: "down" }),
  square(100, { gravity: "down" }),
  square(100, { gravity: "merge", kinds: 5000 }),
  square(100, { kinds: 1 }),
  square(100, { kinds: 30, difficulty: 1 }),
  square(100, { generator: 2 }),
  square(100, { generator: 2, gravity: "merge", kinds: 5000 }),
  square(100, { generator: 2, kinds: 30, difficulty: 1 }),
  tall(15),
  tall(150),
  tall(500, { width: 64 }),
  tall(15, { preset: "balanced" }),
  tall(150, { preset: "balanced" }),
  tall(500, { preset: "balanced" }),
  tall(500, { generator: 2, preset: "balanced" }),
  tall(500, { preset: "bare", method: "walk", walks: 256, columns: 64 }),
];

const ROUNDS = 3;

/** Generates for half a second, and at least three times. */
function script(root, generator, options) {
  const library = pathToFileURL(join(root, "dist/esm/index.js")).href;
  return `
    const pathloom = await import(${JSON.stringify(library)});
    const times = [];
    let level;
    for (const start = performance.now(); times.length < 3 || performance.now() - start < 500; ) {
      const began = performance.now();
      level = pathloom.${generator}({ ...${JSON.stringify(options)}, seed: times.length });
      times.push(performance.now() - began);
    }
    const size = (level.cells ?? level.nodes).length;
    console.log(JSON.stringify({ times, size, kilobytes: process.resourceUsage().maxRSS }));`;
}

function generateAlone(root, generator, options) {
  const args = ["--input-type=module", "-e", script(root, generator, options)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

export function measureGrowth(filter) {
  const nameOf = (options) => JSON.stringify(options).replace(/["{}]/g, "");
  const chosen = CASES.filter(([, options]) => filter.test(nameOf(options)));
  return chosen.map(([generator, options]) => {
    const roots = options.generator === 2 ? ["."] : [".", buildRelease1()];
    const rounds = Array.from({ length: ROUNDS }, () =>
      roots.map((root) => generateAlone(root, generator, options)),
    );
    const times = rounds.flatMap(([now]) => now.times);
    const median = quantile(times, 0.5);
    // Each time is held against that of the same seed.
    const ratios = rounds.flatMap(([now, old = { times: [] }]) =>
      now.times.slice(0, old.times.length).map((time, seed) => time / old.times[seed]),
    );
    const [{ size, kilobytes }] = rounds[0];
    return {
      options: nameOf(options),
      "median ms": rounded(median),
      "slowest ms": rounded(quantile(times, 1)),
      "time against 1.0": ratios.length === 0 ? "" : rounded(quantile(ratios, 0.5)),
      "µs a cell or node": rounded((1000 * median) / size),
      "peak MB": Math.round(kilobytes / 1024),
    };
  });
}
