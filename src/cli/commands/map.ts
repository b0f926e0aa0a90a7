import type { Command } from "commander";
import { OPTIONS } from "../../formats/option-table.ts";
import { generateMap } from "../../library/map/index.ts";
import { addOptionFlags, readOptionFlags } from "../flags.ts";
import { addGenerateFlags, type GenerateFlags, generate } from "../generate.ts";
import { addExamples } from "../help.ts";
import { type RulesFlags, readRulesFile } from "../input/rules.ts";
import { addRouteFlags } from "../route.ts";

interface Flags extends GenerateFlags, RulesFlags {
  rules?: string;
}

export function define(command: Command): void {
  command
    .description("generate maps of branching routes that keep your rules")
    .optionsGroup("Level:")
    .option("--rules <file>", "options and room rules in YAML or JSON; flags override them");
  addOptionFlags(command, OPTIONS.map);
  addGenerateFlags(command, "map");
  addRouteFlags(command);
  addExamples(command, [
    "map --preset balanced --seed run-42 --out map.svg",
    "map --rules rules.yaml --floors 20 --width 3-5",
    "map --method walk --best-route elite=3,shop=1",
  ]);
  command.action(run);
}

async function run(flags: Flags): Promise<void> {
  const rules = flags.rules === undefined ? {} : await readRulesFile(flags.rules, flags);
  await generate("map", generateMap, readOptionFlags(flags, OPTIONS.map, rules), flags);
}
