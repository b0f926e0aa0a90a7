import type { Command } from "commander";
import { plural } from "../../core/wording.ts";
import { inPart } from "../../formats/read/refusal.ts";
import { addExamples } from "../help.ts";
import { addRuleFlags, LEVEL_FILE_HELP, type RuleFlags, readEntries } from "../input/levels.ts";
import { announce, openSink, writeOne } from "../output/levels.ts";
import { type Highlight, renderLevel } from "../output/render.ts";
import type { Sink } from "../output/sink.ts";
import {
  addLevelOutputFlags,
  chooseTarget,
  type OutputFlags,
  type Target,
} from "../output/target.ts";
import { addRouteFlags } from "../route.ts";

type Flags = OutputFlags & RuleFlags & Highlight;

/** Files are numbered before it is known how many there will be. */
const DIGITS = 6;

export function define(command: Command): void {
  command.description("write a level in another format").argument("<file>", LEVEL_FILE_HELP);
  addRuleFlags(command);
  addLevelOutputFlags(command, []);
  addRouteFlags(command);
  addExamples(command, [
    "convert sheet.csv --gravity down --out level.json",
    "convert levels.jsonl --format lua --out levels/",
    "convert map.json --best-route elite=1 --out map.png",
  ]);
  command.action(run);
}

async function run(file: string, flags: Flags): Promise<void> {
  let list: { target: Target; sink: Sink } | undefined;
  let count = 0;
  for await (const { level, index, name } of readEntries(file, flags)) {
    if (index === undefined) return writeOne(level, chooseTarget(flags, []), flags);
    const target = list?.target ?? chooseTarget(flags, [], Number.POSITIVE_INFINITY);
    const position = { index, digits: DIGITS };
    const files = inPart(name, () => renderLevel(level, target, flags, position));
    list ??= { target, sink: openSink(target) };
    await list.sink.add([files]);
    count++;
  }
  announce(await list?.sink.finish(), plural(count, "level"));
}
