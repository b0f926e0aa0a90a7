import { optionsOfMethod } from "../../kernel/map/options/shape.ts";
import type { MapOptions } from "../../library/map/types.ts";
import { readDocument } from "./document.ts";

export type RulesFlags = Pick<MapOptions, "method" | "width" | "widths">;

/** A rules file, less the options that a flag replaces under another name. */
export async function readRulesFile(
  path: string,
  { method, width, widths }: RulesFlags,
): Promise<MapOptions> {
  const { readRules } = await import("../../formats/read/settings.ts");
  const rules = await readDocument(path, readRules);
  if (width !== undefined) delete rules.widths;
  if (widths !== undefined) {
    delete rules.width;
    delete rules.widthAt;
    delete rules.floors;
  }
  const filed = rules.method ?? "two-pass";
  if ((method ?? filed) !== filed)
    for (const name of optionsOfMethod(filed)) delete rules[name as keyof MapOptions];
  return rules;
}
