// Times each runtime against Node on the same seeds, through the conformance suite's drivers.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type BoardOptions, generateBoard, type MapOptions } from "pathloom";
import { Driver, listRuntimes } from "../test/conformance/driver.ts";
import type { Request } from "../test/conformance/protocol.ts";
import { quantile, rounded } from "./figures.ts";
import { measureGodotStart } from "./godot-start.ts";

/** The seeds are gone through again and again for about this long, to warm a compiler up. */
const MEASURE_MS = 2000;
const MOST_PASSES = 200;
const LOADS = 5;
/** How many times slower than Node a runtime may be, on the rows that should fit in a frame. */
const TARGETS = { LuaJIT: 10, "Lua 5.1": 100, "Godot 4": 150, Mono: 3 };

interface Row {
  name: string;
  seeds: number;
  /** About what Node takes, which only sets the number of passes. */
  ms: number;
  ask: (seed: number) => Request;
  targets?: Record<string, number>;
}

const generating =
  (call: string, options: object): Row["ask"] =>
  (seed) => ({ call, input: [{ seed, ...options }] });
const board = (options: BoardOptions): Row["ask"] => generating("generateBoard", options);
const map = (options: MapOptions): Row["ask"] => generating("generateMap", options);
const hinting =
  (options: BoardOptions): Row["ask"] =>
  (seed) => ({ call: "newGame", input: [generateBoard({ seed, ...options })], steps: [["hint"]] });

const ROWS: Row[] = [
  { name: "default board", seeds: 31, ms: 0.25, targets: TARGETS, ask: board({}) },
  { name: "standard map", seeds: 31, ms: 0.1, targets: TARGETS, ask: map({}) },
  { name: "Spire map", seeds: 31, ms: 0.03, ask: generating("generateSpireMap", {}) },
  { name: "balanced map", seeds: 31, ms: 0.5, ask: map({ preset: "balanced" }) },
  { name: "difficulty 1", seeds: 7, ms: 3, ask: board({ difficulty: 1 }) },
  { name: "10 × 6 at 0.5", seeds: 11, ms: 1, ask: board({ rows: 10, cols: 6, difficulty: 0.5 }) },
  { name: "obstacles", seeds: 31, ms: 0.2, ask: board({ walls: 8, ice: 12, stacks: 20 }) },
  { name: "hint from the solution", seeds: 11, ms: 0.1, ask: hinting({}) },
  {
    name: "hint by search, gravity down",
    seeds: 11,
    ms: 1,
    ask: hinting({ gravity: "down", solvable: false }),
  },
];

function medianMs(driver: Driver, { seeds, ms, ask }: Row): number {
  const pass: Request[] = Array.from({ length: seeds }, (_, seed) => ({
    ...ask(seed),
    time: true,
  }));
  const passes = Math.min(
    MOST_PASSES,
    Math.ceil(MEASURE_MS / (seeds * ms * driver.runtime.slowdown)),
  );
  const times = driver.times(new Array(passes).fill(pass).flat());
  return quantile(times.slice(seeds * (passes >> 1)), 0.5);
}

function bytesIn(path: string): number {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.size;
  return readdirSync(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0);
}

function weigh(driver: Driver): object {
  const { name, files } = driver.runtime;
  const loads = Array.from({ length: LOADS }, () => driver.times([{ call: "load" }])[0]);
  const bytes = files.reduce((sum, path) => sum + bytesIn(path), 0);
  return { runtime: name, kB: Math.round(bytes / 1000), "load ms": rounded(quantile(loads, 0.5)) };
}

function timeRow(row: Row, driver: Driver, node: Driver): object {
  const { name } = driver.runtime;
  // Node is timed afresh beside each runtime, since the machine's speed wanders.
  const nodeMs = medianMs(node, row);
  const ms = medianMs(driver, row);
  const target = row.targets?.[name];
  return {
    work: row.name,
    runtime: name,
    "median ms": rounded(ms),
    "Node ms": rounded(nodeMs),
    "times Node": rounded(ms / nodeMs),
    target: target ?? "",
    met: target === undefined ? "" : ms / nodeMs <= target,
  };
}

/** @param filter Is tried on a runtime's name and a row's, as in "LuaJIT standard map" or "Mono load". */
export async function measureRuntimes(filter: RegExp, other?: string): Promise<void> {
  const runtimes = await listRuntimes();
  const node = new Driver(runtimes.filter(({ name }) => name === "Node")[0]);
  const [sizes, times]: object[][] = [[], []];
  for (const runtime of runtimes) {
    const isChosen = (row: string): boolean => filter.test(`${runtime.name} ${row}`);
    const rows = ROWS.filter(({ name }) => runtime !== node.runtime && isChosen(name));
    if (rows.length === 0 && !isChosen("load")) continue;
    const driver = new Driver(runtime);
    if (isChosen("load")) sizes.push(weigh(driver));
    for (const row of rows) times.push(timeRow(row, driver, node));
    driver.close();
  }
  node.close();
  for (const table of [sizes, times]) if (table.length > 0) console.table(table);
  measureGodotStart(filter, other);
}
