import { isDeepStrictEqual } from "node:util";
import type { Command } from "commander";
import type { Level } from "../../formats/level.ts";
import { readLevel } from "../../formats/read/levels.ts";
import { PathloomError } from "../../library/error.ts";
import { claimInput } from "../guard.ts";
import { addExamples } from "../help.ts";
import { addReadFlags, LEVEL_FILE_HELP, type ReadFlags, readEntries } from "../input/levels.ts";
import { announce, announceOne, openSink } from "../output/levels.ts";
import { type Highlight, renderLevel } from "../output/render.ts";
import type { Sink } from "../output/sink.ts";
import { Gauge } from "../output/size.ts";
import type { Data } from "../output/spool.ts";
import {
  addCleanFlag,
  addLevelOutputFlags,
  chooseTarget,
  type OutputFlags,
  type Target,
} from "../output/target.ts";
import { addRouteFlags } from "../route.ts";
import { blame, fromRefused, invalid, phrase } from "../speech.ts";
import { note } from "../terminal.ts";

type Flags = OutputFlags & ReadFlags & Highlight;

interface Destination {
  target: Target;
  sink: Sink;
  /** Present when the output is to replace the input. */
  gauge?: Gauge;
}

/** Files are numbered before it is known how many there will be. */
const DIGITS = 6;

export function define(command: Command): void {
  command.description("write a level in another format").argument("<file>", LEVEL_FILE_HELP);
  addReadFlags(command);
  addLevelOutputFlags(command, []);
  addCleanFlag(command);
  addRouteFlags(command);
  addExamples(command, [
    "convert sheet.csv --gravity down --out level.json",
    "convert levels.jsonl --format lua --out levels/",
    "convert map.json --best-route elite=1 --out map.png",
  ]);
  command.action(run);
}

function openDestination(file: string, flags: Flags, isList: boolean): Destination {
  const target = chooseTarget(flags, [], isList ? Number.POSITIVE_INFINITY : undefined);
  const isInPlace = target.path !== undefined && claimInput(file, target.path);
  return { target, sink: openSink(target), gauge: isInPlace ? new Gauge(target) : undefined };
}

function readsBackAs(data: Data, level: Level): boolean {
  const plain = (value: Level): unknown => JSON.parse(JSON.stringify(value));
  try {
    return isDeepStrictEqual(plain(readLevel(data)), plain(level));
  } catch (error) {
    if (error instanceof PathloomError) return false;
    throw error;
  }
}

/** The input may be replaced only by a file from which the same levels can be read. */
function checkReplacement(data: Data, level: Level, { target, gauge }: Destination): void {
  if (gauge === undefined) return;
  gauge.add(data);
  if (gauge.excess !== undefined) throw fromRefused({ code: "too-large", cause: gauge.excess });
  if (!readsBackAs(data, level)) {
    throw invalid("replacement-loses", { path: target.path, format: target.format });
  }
}

async function run(file: string, flags: Flags): Promise<void> {
  let destination: Destination | undefined;
  let count = 0;
  for await (const { level, index, name } of readEntries(file, flags)) {
    destination ??= openDestination(file, flags, index !== undefined);
    const { target, sink } = destination;
    const position = index === undefined ? undefined : { index, digits: DIGITS };
    const { files, notes } = await renderLevel(level, target, flags, position).catch((error) => {
      throw index === undefined ? error : blame(error, name);
    });
    checkReplacement(files[0].data, level, destination);
    notes.forEach(note);
    await sink.add([files]);
    if (index === undefined) return announceOne(await sink.finish(), level);
    count++;
  }
  announce(await destination?.sink.finish(), phrase("level-count", { count }));
}
