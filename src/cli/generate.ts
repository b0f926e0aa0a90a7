/** What `board` and `map` share: one level, or a batch of them. */
import type { Command } from "commander";
import type { Level, LevelKind } from "../formats/level.ts";
import { wholeFlag } from "./flags.ts";
import { missedScale } from "./missed-scale.ts";
import { writeOne } from "./output/levels.ts";
import type { Highlight } from "./output/render.ts";
import {
  addCleanFlag,
  addLevelOutputFlags,
  chooseTarget,
  type OutputFlags,
} from "./output/target.ts";
import { note } from "./terminal.ts";

export interface GenerateFlags extends OutputFlags, Highlight {
  count?: number;
  jobs?: number;
}

const MOST_JOBS = 256;

export function addJobsFlag(command: Command): void {
  const description = "how many threads make levels (default: every core, when it pays)";
  command.option("-j, --jobs <n>", description, wholeFlag("--jobs", 1, MOST_JOBS));
}

export function addGenerateFlags(command: Command, kind: LevelKind): void {
  addLevelOutputFlags(command, [kind]);
  addCleanFlag(command);
  const description = `make this many ${kind}s, with the seeds <seed>/0, <seed>/1...`;
  command.option("-n, --count <n>", description, wholeFlag("--count", 1));
  addJobsFlag(command);
}

export async function generate(
  kind: LevelKind,
  make: (options: object) => Level,
  options: object,
  { count, jobs, route, bestRoute, ...output }: GenerateFlags,
): Promise<void> {
  const target = chooseTarget(output, [kind], count);
  const highlight = { route, bestRoute };
  if (count === undefined) {
    const level = make(options);
    const miss = missedScale(level);
    if (miss !== undefined) note(miss);
    return writeOne(level, target, highlight);
  }
  const { writeBatch } = await import("./batch.ts");
  return writeBatch({ kind, options, count }, target, highlight, jobs);
}
