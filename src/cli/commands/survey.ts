import type { Command } from "commander";
import { printable } from "../../formats/characters.ts";
import { jsonLine } from "../../formats/json.ts";
import { OPTIONS } from "../../formats/option-table.ts";
import type { LevelRequest } from "../../formats/request.ts";
import { drawSurvey } from "../../formats/survey-chart.ts";
import { survey } from "../../library/map/index.ts";
import type { MapOptions } from "../../library/map/types.ts";
import { EXIT, recordStatus } from "../exit.ts";
import { addOptionFlags, readOptionFlags, toNumber } from "../flags.ts";
import { addExamples } from "../help.ts";
import { readDocument, surroundingsOf } from "../input/document.ts";
import { type RulesFlags, withoutReplaced } from "../input/rules.ts";
import { openChart } from "../output/beside.ts";
import { openOutlet } from "../output/outlet.ts";
import { toPng } from "../output/render.ts";
import { surveyLines, trialLines } from "../output/survey-report.ts";
import {
  addOutputFlags,
  chooseFormat,
  type OutputFlags,
  outputPath,
  refusePngOnTerminal,
} from "../output/target.ts";
import { fileLanguage, invalid, phrase } from "../speech.ts";
import { note } from "../terminal.ts";

interface Flags extends OutputFlags, RulesFlags {
  seeds?: number;
  chart?: string;
}

const FORMATS = ["text", "json", "svg", "png"] as const;

export function define(command: Command): void {
  command
    .description("try a map's rules, a board's options or a campaign on many seeds")
    .argument("[file]", "the rules, options or campaign in YAML or JSON, or - for standard input")
    .optionsGroup("Survey:")
    .option(
      "--seeds <n>",
      "how many seeds to try (default: 1000; fewer for a long campaign)",
      toNumber,
    );
  addOptionFlags(command, OPTIONS.map);
  addOutputFlags(command, FORMATS, "the file to write the report to");
  command.option("--chart <file>", "also draw the rooms' shares as .svg or .png");
  addExamples(command, [
    "survey rules.yaml --seeds 10000",
    "survey campaign.yaml",
    "survey --preset risky --chart shares.svg",
  ]);
  command.action(run);
}

async function run(file: string | undefined, flags: Flags): Promise<void> {
  const request = file === undefined ? undefined : await readSurveyed(file);
  if (request !== undefined && request.kind !== "rules") return surveyOthers(request, flags);
  await surveyMaps(withoutReplaced(request?.value ?? {}, flags), flags);
}

/** What is no request is read as rules, whose reader says best what is wrong with it. */
async function readSurveyed(file: string): Promise<LevelRequest> {
  const { readRequest } = await import("../../formats/read/request.ts");
  const { readRules } = await import("../../formats/read/settings.ts");
  return readDocument(
    file,
    (bytes) =>
      readRequest(bytes, surroundingsOf(file)) ?? { kind: "rules", value: readRules(bytes) },
  );
}

async function surveyOthers(
  request: Exclude<LevelRequest, { kind: "rules" }>,
  flags: Flags,
): Promise<void> {
  const { seed = request.value.seed, ...ofMaps }: MapOptions = readOptionFlags(
    flags,
    OPTIONS.map,
    {},
  );
  const [stray] = flags.chart === undefined ? Object.keys(ofMaps) : ["chart"];
  if (stray !== undefined) throw invalid("flag-of-map-surveys", { name: stray });
  const path = outputPath(flags);
  const format = chooseFormat(flags.format, path, ["text", "json"], phrase("a-report"));
  const outlet = openOutlet(path);
  const { surveyBoards, surveyCampaign } = await import("../../library/pack/survey.ts");
  const found =
    request.kind === "campaign"
      ? surveyCampaign({ ...request.value, seed }, flags.seeds)
      : surveyBoards({ ...request.value, seed }, flags.seeds);
  if (found.failed > 0) recordStatus(EXIT.undecided);
  const lines = format === "json" ? [jsonLine(found)] : trialLines(found).map(printable);
  await outlet.write(`${lines.join("\n")}\n`);
  await outlet.commit();
}

async function surveyMaps(filed: MapOptions, flags: Flags): Promise<void> {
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
    text: () => `${surveyLines(found).map(printable).join("\n")}\n`,
    json: () => `${jsonLine(found)}\n`,
    svg: chart,
    png: () => toPng(chart(), note),
  };
  await outlet.write(await writers[format as keyof typeof writers]());
  await outlet.commit();
  await writeChart?.(chart());
}
