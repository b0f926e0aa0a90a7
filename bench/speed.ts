import { fork, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { Bench } from "tinybench";
import * as current from "../dist/esm/index.js";
import { buildRelease1 } from "../scripts/release-1.ts";
import { speedCases } from "./cases.ts";
import { rounded } from "./figures.ts";
import { timeRatio } from "./interleave.ts";

const START_UP_TARGET = 120;
const PLAIN_SAMPLES = 15;
/** No row may take more than this many times as long as it did in 1.0. */
const SLOWEST_RATIO = 1.1;

/** Each call gets the next index, so that no two calls in a row see the same level. */
function measure(run, samples) {
  const bench = new Bench({
    time: 1000,
    iterations: samples,
    warmupTime: 500,
    warmupIterations: 1,
    throws: true,
  });
  let index = 0;
  const beforeAll = () => {
    index = 0;
  };
  const [task] = bench.add("", () => run(index++), { beforeAll }).runSync();
  return task.result.latency;
}

/** The processor time of a case as a multiple of what release 1.0 takes over it. */
async function ratioToRelease({ name, turns }: { name: string; turns?: number }): Promise<number> {
  const script = new URL("contender.ts", import.meta.url);
  const children = [".", buildRelease1()].map((root) => fork(script, [root, name]));
  const [now, old] = children.map((child) => async (first: number, calls: number) => {
    child.send([first, calls]);
    return (await once(child, "message"))[0];
  });
  const ratio = await timeRatio(now, old, turns);
  for (const child of children) child.disconnect();
  return ratio;
}

const ratioTarget = (speedUp?: number) => (speedUp === undefined ? SLOWEST_RATIO : 1 / speedUp);

const chooseCases = (filter: RegExp) => speedCases(current).filter(({ name }) => filter.test(name));

export async function measureAgainstRelease(filter: RegExp) {
  const rows = [];
  for (const each of chooseCases(filter)) {
    const { name, speedUp } = each;
    const ratio = await ratioToRelease(each);
    rows.push({
      work: name,
      "time against 1.0": rounded(ratio),
      "at most": rounded(ratioTarget(speedUp)),
      met: ratio <= ratioTarget(speedUp),
    });
  }
  return rows;
}

export async function measureSpeed(filter: RegExp) {
  const rows = [];
  for (const each of chooseCases(filter)) {
    const { name, run, baseline, target, tailTarget, speedUp, samples = 64 } = each;
    const ratio = await ratioToRelease(each);
    const { p50, p99 } = measure(run, samples);
    const plain = baseline && measure(baseline, PLAIN_SAMPLES).p50;
    rows.push({
      work: name,
      "median ms": rounded(p50),
      "99% ms": rounded(p99),
      "target ms": target ?? "",
      "time against 1.0": rounded(ratio),
      "at most": rounded(ratioTarget(speedUp)),
      met:
        p50 <= (target ?? Infinity) &&
        p99 <= (tailTarget ?? Infinity) &&
        ratio <= ratioTarget(speedUp),
      "plain ms": plain ? rounded(plain) : "",
      "times faster": plain ? rounded(plain / p50) : "",
    });
  }
  return rows;
}

/** A child's processor time is not its parent's, so start-up goes by the wall clock. */
function byWallClock(run: () => void) {
  return (_: number, calls: number) => {
    const start = performance.now();
    for (let call = 0; call < calls; call++) run();
    return performance.now() - start;
  };
}

function starting(...args: string[]) {
  return () => {
    const { status, stderr } = spawnSync(process.execPath, args);
    if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  };
}

export async function measureStartUp() {
  const [now, old] = [".", buildRelease1()].map((root) =>
    starting(join(root, "dist/cli/main.js"), "board"),
  );
  const bare = measure(starting("-e", "0"), 20).p50;
  const extra = measure(now, 20).p50 - bare;
  const ratio = await timeRatio(byWallClock(now), byWallClock(old));
  return [
    {
      "node -e 0, ms": rounded(bare),
      "pathloom board, ms more": rounded(extra),
      "time against 1.0": rounded(ratio),
      met: extra <= START_UP_TARGET && ratio <= SLOWEST_RATIO,
    },
  ];
}
