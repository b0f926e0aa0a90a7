import { existsSync, statSync } from "node:fs";
import type { Command } from "commander";
import type { Level } from "../../formats/level.ts";
import { MOST_BYTES } from "../../formats/read/limits.ts";
import { claimInput } from "../guard.ts";
import { addExamples } from "../help.ts";
import { addReadFlags, LEVEL_FILE_HELP, type ReadFlags, readEntries } from "../input/levels.ts";
import { announce, announceOne, openSink } from "../output/levels.ts";
import { type Highlight, renderLevel } from "../output/render.ts";
import type { Sink } from "../output/sink.ts";
import type { Data } from "../output/spool.ts";
import {
  addCleanFlag,
  addLevelOutputFlags,
  chooseTarget,
  type OutputFlags,
  type Target,
} from "../output/target.ts";
import { addRouteFlags } from "../route.ts";
import { blame, phrase } from "../speech.ts";
import { note } from "../terminal.ts";

type Flags = OutputFlags & ReadFlags & Highlight;

interface Destination {
  target: Target;
  sink: Sink;
  /** Present when the output is to replace the input. */
  check?: (data: Data, level: Level) => void;
}

/** Files are numbered before it is known how many there will be. */
const DIGITS = 6;
const REQUEST_FILE = /\.(ya?ml|json)$/i;

export function define(command: Command): void {
  command
    .description("write a level in another format; or a campaign, rules or options as json or lua")
    .argument("<file>", LEVEL_FILE_HELP);
  addReadFlags(command);
  addLevelOutputFlags(command, []);
  addCleanFlag(command);
  addRouteFlags(command);
  addExamples(command, [
    "convert sheet.csv --gravity down --out level.json",
    "convert levels.jsonl --format lua --out levels/",
    "convert campaign.yaml --out campaign.json",
    "convert map.json --best-route elite=1 --out map.png",
  ]);
  command.action(run);
}

async function openDestination(file: string, flags: Flags, isList: boolean): Promise<Destination> {
  const target = chooseTarget(flags, [], isList ? Number.POSITIVE_INFINITY : undefined);
  const { path } = target;
  if (path === undefined || !claimInput(file, path)) return { target, sink: openSink(target) };
  const { guardReplacement } = await import("../output/replacement.ts");
  return { target, check: await guardReplacement(path, flags, target), sink: openSink(target) };
}

/** Levels may be streamed from a pipe, or from a file of any length, and a request may not. */
function mayBeRequest(file: string): boolean {
  const stats = REQUEST_FILE.test(file) && existsSync(file) ? statSync(file) : undefined;
  return stats?.isFile() === true && stats.size <= MOST_BYTES;
}

async function run(file: string, flags: Flags): Promise<void> {
  if (!mayBeRequest(file)) return convertLevels(file, flags);
  const { convertRequest, openRequestOrLevels } = await import("../output/request.ts");
  const read = await openRequestOrLevels(file, flags);
  if (read && !Array.isArray(read)) return convertRequest(read, flags);
  return convertLevels(file, flags, read);
}

async function convertLevels(file: string, flags: Flags, levels?: Level[]): Promise<void> {
  let destination: Destination | undefined;
  let count = 0;
  for await (const { level, index, name } of readEntries(file, flags, levels)) {
    destination ??= await openDestination(file, flags, index !== undefined);
    const { target, sink, check } = destination;
    const position = index === undefined ? undefined : { index, digits: DIGITS };
    const { files, notes } = await renderLevel(level, target, flags, position).catch((error) => {
      throw index === undefined ? error : blame(error, name);
    });
    check?.(files[0].data, level);
    notes.forEach(note);
    await sink.add([files]);
    if (index === undefined) return announceOne(await sink.finish(), level);
    count++;
  }
  announce(await destination?.sink.finish(), phrase("level-count", { count }));
}
