// npm run soak -- [--boards N] [--maps N] [--new-maps N] [--from SEED]

import { parseArgs } from "node:util";
import * as pathloom from "../../dist/esm/index.js";
import { soakBoard } from "./boards.ts";
import { soakBoard2 } from "./boards-2.ts";
import { soakMap } from "./maps.ts";
import { soakNewMap } from "./new-maps.ts";

const { values } = parseArgs({
  options: {
    boards: { type: "string", default: "100000" },
    maps: { type: "string", default: "100000" },
    "new-maps": { type: "string", default: "10000" },
    from: { type: "string", default: "0" },
  },
});
const MOST_FAULTS_SHOWN = 10;

for (const [name, soak] of [
  ["boards", soakBoard],
  ["boards", soakBoard2],
  ["maps", soakMap],
  ["new-maps", soakNewMap],
]) {
  const outcomes = { fault: 0 };
  const slowest = { seed: 0, milliseconds: 0 };
  for (let seed = Number(values.from); seed < Number(values.from) + Number(values[name]); seed++) {
    const began = performance.now();
    try {
      const outcome = soak(pathloom, seed);
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    } catch (error) {
      if (outcomes.fault++ < MOST_FAULTS_SHOWN) console.error(`${soak.name}, seed ${seed}:`, error);
      process.exitCode = 1;
    }
    const milliseconds = Math.round(performance.now() - began);
    if (milliseconds > slowest.milliseconds) Object.assign(slowest, { seed, milliseconds });
  }
  console.log(soak.name, outcomes, "slowest, with its checks:", slowest);
}
