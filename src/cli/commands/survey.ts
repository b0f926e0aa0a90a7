import type { Command } from "commander";
import { printable } from "../../formats/characters.ts";
import { jsonLine } from "../../formats/json.ts";
import { percent } from "../../formats/language.ts";
import { OPTIONS } from "../../formats/option-table.ts";
import { drawSurvey } from "../../formats/survey-chart.ts";
import { survey } from "../../library/map/index.ts";
import type { Survey } from "../../library/map/survey-types.ts";
import type { MapOptions } from "../../library/map/types.ts";
import { alignColumns, cellsOf } from "../columns.ts";
import { EXIT, recordStatus } from "../exit.ts";
import { addOptionFlags, readOptionFlags, toNumber } from "../flags.ts";
import { addExamples } from "../help.ts";
import { type RulesFlags, readRulesFile } from "../input/rules.ts";
import { openChart } from "../output/chart.ts";
import { openOutlet } from "../output/outlet.ts";
import { toPng } from "../output/render.ts";
import {
  addOutputFlags,
  chooseFormat,
  type OutputFlags,
  outputPath,
  refusePngOnTerminal,
} from "../output/target.ts";
import { fileLanguage, phrase, sentence, word } from "../speech.ts";
import { note } from "../terminal.ts";

interface Flags extends OutputFlags, RulesFlags {
  seeds?: number;
  chart?: string;
}

const FORMATS = ["text", "json", "svg", "png"] as const;

export function define(command: Command): void {
  command
    .description("try a map's rules on many seeds before they ship")
    .argument("[rules]", "options and room rules in YAML or JSON, or - for standard input")
    .optionsGroup("Survey:")
    .option("--seeds <n>", "how many seeds to try (default: 1000)", toNumber);
  addOptionFlags(command, OPTIONS.map);
  addOutputFlags(command, FORMATS, "the file to write the report to");
  command.option("--chart <file>", "also draw the rooms' shares as .svg or .png");
  addExamples(command, [
    "survey rules.yaml --seeds 10000",
    "survey --preset risky --chart shares.svg",
  ]);
  command.action(run);
}

async function run(file: string | undefined, flags: Flags): Promise<void> {
  const filed = file === undefined ? {} : await readRulesFile(file, flags);
  const rules: MapOptions = readOptionFlags(flags, OPTIONS.map, filed);
  const path = outputPath(flags);
  const format = chooseFormat(flags.format, path, FORMATS, phrase("a-report"));
  refusePngOnTerminal(format, path);
  const writeChart = flags.chart === undefined ? undefined : openChart(flags.chart, flags);
  const outlet = openOutlet(path);

  const found = survey(rules, { seeds: flags.seeds });
  if (found.failed > 0) recordStatus(EXIT.undecided);
  const chart = (): string => drawSurvey(found, rules, fileLanguage());
  const writers = {
    text: () => `${reportLines(found).map(printable).join("\n")}\n`,
    json: () => `${jsonLine(found)}\n`,
    svg: chart,
    png: () => toPng(chart(), note),
  };
  await outlet.write(await writers[format as keyof typeof writers]());
  await outlet.commit();
  await writeChart?.(chart());
}

function reportLines(found: Survey): string[] {
  const { seeds, failed, failures, milliseconds, rooms } = found;
  const share = `${Number(((100 * failed) / seeds).toPrecision(3))}%`;
  const [median, p99, slowest] = [milliseconds.median, milliseconds.p99, milliseconds.slowest].map(
    (time) => time.toFixed(2),
  );
  const lines = [
    sentence("surveyed", { seeds, failed, share }),
    ...failures.map((failure) => {
      const { count, seed } = failure;
      return `  ${sentence("surveyed-failure", { count, seed, cause: word(failure) })}`;
    }),
    sentence("surveyed-time", { median, p99, slowest }),
  ];
  const names = Object.keys(rooms);
  if (names.length === 0) return lines;

  const byRoute = names.map((name) => {
    const { minPerRoute, maxPerRoute, meanMinPerRoute, meanMaxPerRoute } = rooms[name];
    const means = [meanMinPerRoute.toFixed(1), meanMaxPerRoute.toFixed(1)];
    return [name, String(minPerRoute), String(maxPerRoute), ...means];
  });
  const byFloor = rooms[names[0]].shareByFloor.map((_, floor) => [
    String(floor),
    ...names.map((name) => shareCell(rooms[name].shareByFloor[floor])),
  ]);
  const [streak, corridor, choices] = cellsOf(sentence("dullness"));
  return lines.concat(
    "",
    alignColumns([
      cellsOf(sentence("surveyed-dullness")),
      [streak, String(found.longestStreak), found.meanLongestStreak.toFixed(1)],
      [corridor, String(found.longestCorridor), found.meanLongestCorridor.toFixed(1)],
      [choices, String(found.fewestChoices), found.meanFewestChoices.toFixed(1)],
    ]),
    "",
    alignColumns([cellsOf(sentence("surveyed-routes")), ...byRoute]),
    "",
    alignColumns([[sentence("surveyed-floor"), ...names], ...byFloor.reverse()]),
  );
}

function shareCell(share: number): string {
  if (share === 0) return "-";
  return share < 0.005 ? "<1%" : percent(share);
}
