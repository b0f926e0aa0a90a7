import { optionsOfMethod } from "../../kernel/map/options/shape.ts";
import type { MapOptions } from "../../library/map/types.ts";
import { readDocument } from "./document.ts";

export type RulesFlags = Pick<MapOptions, "method" | "width" | "widths">;

export async function readRulesFile(path: string, flags: RulesFlags): Promise<MapOptions> {
  const { readRules } = await import("../../formats/read/settings.ts");
  return withoutReplaced(await readDocument(path, readRules), flags);
}

/** Rules, less the options that a flag replaces under another name. */
export function withoutReplaced(
  given: MapOptions,
  { method, width, widths }: RulesFlags,
): MapOptions {
  const rules = { ...given };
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
