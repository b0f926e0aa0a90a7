/** The time of each public call, and how it compares with another build's. */
import { fork, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import * as pathloom from "pathloom";
import { speedCases, type Work } from "./cases.ts";
import { mean, quantile, rounded } from "./figures.ts";
import { type Turn, timeRatio, turnOf } from "./interleave.ts";

const SAMPLING_MS = 700;
const LEAST_SAMPLES = 10;

function sample(run: Work): number[] {
  const times: number[] = [];
  const end = performance.now() + SAMPLING_MS;
  while (times.length < LEAST_SAMPLES || performance.now() < end) {
    const start = performance.now();
    run(times.length);
    times.push(performance.now() - start);
  }
  return times;
}

function figuresOf(run: Work): Record<string, number> {
  sample(run); // Warms the compiler.
  const times = sample(run);
  return {
    "mean ms": rounded(mean(times)),
    "median ms": rounded(quantile(times, 0.5)),
    "99% ms": rounded(quantile(times, 0.99)),
  };
}

async function ratioTo(other: string, name: string): Promise<number> {
  const script = new URL("contender.ts", import.meta.url);
  const children = [".", other].map((root) => fork(script, [root, name]));
  const [ours, theirs] = children.map(
    (child): Turn =>
      async (first, calls) => {
        child.send([first, calls]);
        return (await once(child, "message"))[0];
      },
  );
  const ratio = await timeRatio(ours, theirs);
  for (const child of children) child.disconnect();
  return ratio;
}

/** @param other The folder of another installed build. */
export async function measureSpeed(filter: RegExp, other?: string): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [name, run] of Object.entries(speedCases(pathloom))) {
    if (!filter.test(name)) continue;
    const against = other && { "time against the other": rounded(await ratioTo(other, name)) };
    rows[name] = { ...figuresOf(run), ...against };
  }
  console.table(rows);
}

function starting(...args: string[]): Work {
  return () => {
    const { status, stderr } = spawnSync(process.execPath, args);
    if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  };
}

export async function measureStartUp(_: RegExp, other?: string): Promise<void> {
  const command = (root: string): Work =>
    starting(join(root, "dist/cli/main.js"), "board", "--generator", "2");
  const rows: Record<string, object> = {
    "node -e 0": figuresOf(starting("-e", "0")),
    "pathloom board": figuresOf(command(".")),
  };
  console.table(rows);
  if (other === undefined) return;
  // A child's processor time is not its parent's, so this goes by the wall clock.
  const [ours, theirs] = [".", other].map((root) => turnOf(command(root), () => performance.now()));
  console.log(`Time against the other: ${rounded(await timeRatio(ours, theirs))}`);
}
