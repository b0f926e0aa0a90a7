/**
 * Draws levels from random mixes of options, and judges them by the oracles.
 *
 *     npm run soak -- [--levels N] [--from SEED] [--mix REGEX] [--runtime NAME]
 *
 * `--mix` runs only those mixes' shares of the levels, so that a long soak can be split over cores.
 * `--runtime`, such as `LuaJIT`, compares that runtime's levels, games and refusals with the library's instead.
 */
import { parseArgs } from "node:util";
import * as pathloom from "../../dist/esm/index.js";
import { Driver, listRuntimes } from "../conformance/driver.ts";
import { compareMix } from "./compare.ts";
import { MIXES } from "./mixes.ts";
import { judgeMix } from "./tally.ts";

const GIVE_UPS_SHOWN = 5;

const { values } = parseArgs({
  options: {
    levels: { type: "string", default: "100000" },
    from: { type: "string", default: "0" },
    mix: { type: "string", default: "" },
    runtime: { type: "string" },
  },
});

async function driverOf(name: string): Promise<Driver> {
  const runtimes = await listRuntimes();
  const runtime = runtimes.find((each) => each.name === name);
  if (runtime !== undefined) return new Driver(runtime);
  throw new Error(`--runtime must be one of ${runtimes.map((each) => each.name).join(", ")}`);
}

const mixes = MIXES.filter(({ name }) => new RegExp(values.mix).test(name));
if (mixes.length === 0)
  throw new Error(`--mix matches none of: ${MIXES.map(({ name }) => name).join("; ")}`);
if (!/^[1-9]\d*$/.test(values.levels)) throw new Error("--levels takes a whole number from 1");
if (!/^\d+$/.test(values.from)) throw new Error("--from takes a whole number from 0");

const driver = values.runtime === undefined ? undefined : await driverOf(values.runtime);
const total = { levels: 0, faults: 0 };
for (const mix of mixes) {
  const [from, levels] = [Number(values.from), Math.ceil(Number(values.levels) * mix.share)];
  const started = performance.now();
  const {
    outcomes,
    faults,
    giveUps = [],
  } = driver
    ? compareMix(pathloom, driver, mix, from, levels)
    : judgeMix(pathloom, mix, from, levels);
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  console.log(`${mix.name}: ${JSON.stringify(outcomes)} in ${seconds} s`);
  const commonest = [...giveUps].sort((a, b) => b[1].count - a[1].count).slice(0, GIVE_UPS_SHOWN);
  for (const [kind, { count, seed }] of commonest) {
    console.log(`  ${count} gave up with ${kind} (such as seed ${seed})`);
  }
  for (const fault of faults) console.error(`FAULT in ${mix.name}: ${fault}`);
  total.levels += outcomes.made;
  total.faults += faults.length;
}
driver?.close();
console.log(`${total.levels} levels, ${total.faults} faults`);
if (total.faults > 0) process.exitCode = 1;
