/** How many seeds fail for each set of rules, and how far a map's routes differ. */
import { readFileSync } from "node:fs";
import { type MapOptions, survey } from "pathloom";
import { OPTIONS, readRules } from "pathloom/formats";
import { rounded } from "./figures.ts";

const METHODS = ["two-pass", "walk"] as const;
const PRESETS = OPTIONS.map.find(({ flag }) => flag === "--preset")
  ?.choices as MapOptions["preset"][];
const RULES_FILES = ["test/fixtures/designer-rules.yaml"];

export function measureMapQuality(filter: RegExp): void {
  const requests: [string, MapOptions][] = [
    ...PRESETS.map((preset): [string, MapOptions] => [String(preset), { preset }]),
    ...RULES_FILES.map((path): [string, MapOptions] => [path, readRules(readFileSync(path))]),
  ];
  const rows = requests
    .filter(([name]) => filter.test(name))
    .flatMap(([rules, options]) =>
      METHODS.map((method) => {
        const { failed, seeds, rooms } = survey({ ...options, method }, { seeds: 10_000 });
        const { meanMinPerRoute = 0, meanMaxPerRoute = 0 } = rooms.elite ?? {};
        const elites = `${rounded(meanMinPerRoute)} to ${rounded(meanMaxPerRoute)}`;
        return { rules, method, failed: `${failed} of ${seeds}`, "elites on a route": elites };
      }),
    );
  console.table(rows);
}
