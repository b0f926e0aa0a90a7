import type { Command } from "commander";
import { OPTIONS } from "../../formats/option-table.ts";
import { generateSpireMap } from "../../library/spire/index.ts";
import { addOptionFlags, readOptionFlags } from "../flags.ts";
import { addExamples } from "../help.ts";
import { writeOne } from "../output/levels.ts";
import type { Highlight } from "../output/render.ts";
import { addLevelOutputFlags, chooseTarget, type OutputFlags } from "../output/target.ts";
import { addRouteFlags } from "../route.ts";
import { invalid } from "../speech.ts";

interface Flags extends OutputFlags, Highlight {
  seed?: string;
}

export function define(command: Command): void {
  command
    .description("show the map that Slay the Spire makes from a seed")
    .argument("[seed]", "the seed as the game shows it (default: one is chosen)");
  addOptionFlags(command, OPTIONS.spire);
  addLevelOutputFlags(command, ["map"]);
  addRouteFlags(command);
  addExamples(command, [
    "spire AGCK93XT --act 2 --ascension 20",
    "spire --decimal-seed -4712 --out map.png",
  ]);
  command.action(run);
}

async function run(seed: string | undefined, flags: Flags): Promise<void> {
  if (seed !== undefined && flags.seed !== undefined) {
    throw invalid("seed-given-twice");
  }
  const target = chooseTarget(flags, ["map"]);
  await writeOne(generateSpireMap(readOptionFlags(flags, OPTIONS.spire, { seed })), target, flags);
}
