import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Bench } from "tinybench";
import { speedCases } from "./cases.ts";

const START_UP_TARGET = 120;
const BASELINE_SAMPLES = 15;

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

const rounded = (value) => Number(value.toPrecision(3));

export function measureSpeed(filter) {
  const cases = speedCases().filter(({ name }) => name.includes(filter));
  return cases.map(({ name, run, baseline, target, tailTarget = Infinity, samples = 64 }) => {
    const { p50, p99 } = measure(run, samples);
    const plain = baseline && measure(baseline, BASELINE_SAMPLES).p50;
    return {
      work: name,
      "median ms": rounded(p50),
      "99% ms": rounded(p99),
      "target ms": target ?? "",
      met: target === undefined ? "" : p50 <= target && p99 <= tailTarget,
      "plain ms": plain ? rounded(plain) : "",
      "times faster": plain ? rounded(plain / p50) : "",
    };
  });
}

export function measureStartUp() {
  const command = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
  const [bare, board] = [
    ["-e", "0"],
    [command, "board"],
  ].map((args) => measure(() => spawnSync(process.execPath, args), 20).p50);
  const extra = rounded(board - bare);
  return [
    {
      "node -e 0, ms": rounded(bare),
      "pathloom board, ms more": extra,
      met: extra <= START_UP_TARGET,
    },
  ];
}
