import type { Command } from "commander";
import { OPTIONS } from "../../formats/option-table.ts";
import { optionsOfMethod } from "../../kernel/map/options/shape.ts";
import { generateMap } from "../../library/map/index.ts";
import type { MapOptions } from "../../library/map/types.ts";
import { addOptionFlags, readOptionFlags } from "../flags.ts";
import { addGenerateFlags, type GenerateFlags, generate } from "../generate.ts";
import { addExamples } from "../help.ts";
import { readDocument } from "../input/document.ts";
import { addRouteFlags } from "../route.ts";

interface Flags extends GenerateFlags, Pick<MapOptions, "method" | "width" | "widths"> {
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

/** A rules file, less the options that a flag replaces under another name. */
async function readRulesFile(path: string, { method, width, widths }: Flags): Promise<MapOptions> {
  const { readRules } = await import("../../formats/read/settings.ts");
  const rules = await readDocument(path, readRules);
  if (width !== undefined) delete rules.widths;
  if (widths !== undefined) {
    delete rules.width;
    delete rules.floors;
  }
  const filed = rules.method ?? "two-pass";
  if ((method ?? filed) !== filed)
    for (const name of optionsOfMethod(filed)) delete rules[name as keyof MapOptions];
  return rules;
}

async function run(flags: Flags): Promise<void> {
  const rules = flags.rules === undefined ? {} : await readRulesFile(flags.rules, flags);
  await generate("map", generateMap, readOptionFlags(flags, OPTIONS.map, rules), flags);
}
