/** Holds two ways of doing the same work against each other, on a machine whose speed wanders. */
import { processorTime, quantile } from "./figures.ts";

/** Makes `calls` calls, numbered from `first`, and returns the milliseconds that they took. */
export type Turn = (first: number, calls: number) => number | Promise<number>;

const WARM_UP_MS = 400;
const TURN_MS = 40;
/** The first turns are left out, as the compiler is still at work during them. */
const SETTLING_TURNS = 6;
const TURNS = 21;

export function turnOf(run: (index: number) => unknown, clock = processorTime): Turn {
  return (first, calls) => {
    const start = clock();
    for (let call = 0; call < calls; call++) run(first + call);
    return clock() - start;
  };
}

/** Returns how many calls make a turn. */
async function warmUp(turn: Turn): Promise<number> {
  let [calls, spent] = [0, 0];
  while (spent < WARM_UP_MS) {
    const more = 1 + (calls >> 1);
    spent += await turn(calls, more);
    calls += more;
  }
  return Math.ceil((calls * TURN_MS) / spent);
}

/**
 * The time of `work` as a multiple of that of `baseline`. The two take short turns on the same
 * calls, each going first in turn, and the median of the turns' ratios is the result.
 */
export async function timeRatio(work: Turn, baseline: Turn, turns = TURNS): Promise<number> {
  const calls = Math.max(await warmUp(work), await warmUp(baseline));
  const ratios: number[] = [];
  for (let turn = 0; turn < SETTLING_TURNS + turns; turn++) {
    const isWorkFirst = turn % 2 === 0;
    const first = await (isWorkFirst ? work : baseline)(turn * calls, calls);
    const second = await (isWorkFirst ? baseline : work)(turn * calls, calls);
    ratios.push(isWorkFirst ? first / second : second / first);
  }
  return quantile(ratios.slice(SETTLING_TURNS), 0.5);
}
