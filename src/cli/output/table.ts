/** `--table`: a row for each level, for a spreadsheet. Workers write the rows. */
import { BYTE_ORDER_MARK, csvQuote, printable } from "../../formats/characters.ts";
import type { ChartPoint } from "../../formats/chart-point.ts";
import { valueAt } from "../../formats/fields.ts";
import { jsonLine } from "../../formats/json.ts";
import { isMap, type Level } from "../../formats/level.ts";
import { obstaclesOf } from "../../formats/obstacles.ts";
import type { FieldPath } from "../../library/error.ts";
import { effortOf } from "../../library/pack/effort.ts";
import { LEVEL_TYPES } from "../../library/pack/level-types.ts";
import type { Campaign, FileStage, PackStage, Stage } from "../../library/pack/types.ts";
import { pathsInData } from "./data-paths.ts";

/** They follow from the campaign alone, so every shard has the same. */
export interface Columns {
  options: string[];
  data: FieldPath[];
}

export interface Row {
  index: number;
  /** The level's index in its stage, by which an override names it. */
  inStage: number;
  file?: string;
  level: Level;
  size: number;
  point: ChartPoint;
}

const HEAD = ["index", "stage", "level", "file", "seed", "size"];
const RATINGS = ["rating.effort", "rating.winRate", "rating.choices"];
/** Text that a spreadsheet would run as a formula, or take for a number, a date or a truth value. */
const SPREADSHEET_SYNTAX =
  /^(\s*[=+\-@'＝＋－＠]|[\d\s.,:/%$e+-]*\d[\d\s.,:/%e+-]*$|(true|false)$)/i;

function dataPathsOf(stage: Stage | FileStage): FieldPath[] {
  const overrides = Object.values(stage.overrides ?? {});
  const layers = [stage, ...overrides];
  const files = [
    ...("files" in stage ? stage.files : []),
    ...overrides.flatMap(({ file }) => file ?? []),
  ];
  const holders = [...files.map(({ level }) => level as Level), ...layers];
  return holders.flatMap(({ data }) => pathsInData(data));
}

export function columnsOf(
  campaign: Campaign<Stage | FileStage>,
  stages: readonly PackStage[],
): Columns {
  const entries = stages.flatMap(({ type }) => LEVEL_TYPES[type].schema.entries);
  const options = new Set(entries.map(({ name }) => name));
  options.delete("seed");
  const paths = new Map(campaign.stages.flatMap(dataPathsOf).map((path) => [jsonLine(path), path]));
  // What is one value on some level, such as a timer, has one column.
  const data = Array.from(paths.values()).filter((path) =>
    path.every((_, end) => !paths.has(jsonLine(path.slice(0, end)))),
  );
  return { options: Array.from(options), data };
}

function cell(value: unknown): string {
  if (value === undefined) return "";
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  // Quotes hold line breaks, but CSV has no escape for what would steer a terminal.
  const text = typeof value === "string" ? value.replace(/[^\n]+/g, printable) : jsonLine(value);
  const marked = SPREADSHEET_SYNTAX.test(text) ? `'${text}` : text;
  return /[\s",;]/.test(marked) ? csvQuote(marked) : marked;
}

function line(values: readonly unknown[]): string {
  return `${values.map(cell).join(",")}\n`;
}

export function tableHead(columns: Columns, campaign: Campaign<Stage | FileStage>): string {
  const data = columns.data.map((path) => ["data", ...path].join("."));
  const mark = /[^ -~]/.test(JSON.stringify(campaign)) ? BYTE_ORDER_MARK : "";
  return mark + line([...HEAD, ...RATINGS, ...data, ...columns.options]);
}

function rounded(value: number | undefined): number | undefined {
  return value === undefined ? undefined : Math.round(value * 1000) / 1000;
}

/** A level made by hand records no options, but its own fields tell these. */
function evidentOptions(level: Level): object {
  if (isMap(level)) return { floors: level.floors };
  const { rows, cols, gravity, border } = level;
  const { gravitySequence, gravityMap, settle } = obstaclesOf(level);
  return { rows, cols, gravity, border, gravitySequence, gravityMap, settle };
}

export function tableRow(columns: Columns, row: Row): string {
  const { index, inStage, file, level, size, point } = row;
  const effort = isMap(level) ? undefined : (point.effort ?? effortOf(level));
  const options = { ...evidentOptions(level), ...level.options };
  return line([
    ...[index, level.stage, inStage, file, level.seed, size],
    ...[effort, point.winRate, point.choices].map(rounded),
    ...columns.data.map((path) => valueAt(level.data, path)),
    ...columns.options.map((name) => valueAt(options, [name])),
  ]);
}
