// How time and memory grow with size. Each case runs in a process of its own, for its peak memory.
import { execFileSync } from "node:child_process";

const library = new URL("../dist/esm/index.js", import.meta.url).href;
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
  tall(15),
  tall(150),
  tall(500, { width: 64 }),
  tall(15, { preset: "balanced" }),
  tall(150, { preset: "balanced" }),
  tall(500, { preset: "balanced" }),
  tall(500, { preset: "bare", method: "walk", walks: 256, columns: 64 }),
];

/** Generates for half a second, and at least three times. */
function script(generator, options) {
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

export function measureGrowth() {
  return CASES.map(([generator, options]) => {
    const args = ["--input-type=module", "-e", script(generator, options)];
    const { times, size, kilobytes } = JSON.parse(
      execFileSync(process.execPath, args, { encoding: "utf8" }),
    );
    const median = times.sort((a, b) => a - b)[times.length >> 1];
    return {
      options: JSON.stringify(options).replace(/["{}]/g, ""),
      "median ms": Number(median.toPrecision(3)),
      "slowest ms": Number(times.at(-1).toPrecision(3)),
      "µs a cell or node": Number(((1000 * median) / size).toPrecision(2)),
      "peak MB": Math.round(kilobytes / 1024),
    };
  });
}
