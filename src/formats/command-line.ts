/** Options, spelt as the command that makes the same level. */

import { oneOf, recordOf } from "../kernel/core/schema.ts";
import type { BoardOptions } from "../library/board/types.ts";
import type { MapOptions } from "../library/map/types.ts";
import type { SpireOptions } from "../library/spire/types.ts";
import { valueAt } from "./fields.ts";
import { jsonLine } from "./json.ts";
import { type GeneratorName, OPTIONS, type OptionInfo } from "./option-table.ts";
import { voice } from "./voice.ts";

/** One word for a POSIX shell. */
function word(text: string): string {
  return /^[\w.,/:+-]+$/.test(text) ? text : `'${text.replace(/'/g, "'\\''")}'`;
}

function spell({ flag, type }: OptionInfo, value: unknown): string {
  if (typeof value === "boolean" && (type === "boolean" || type === "couples")) {
    return value ? flag : flag.replace("--", "--no-");
  }
  if (!Array.isArray(value)) return `${flag} ${word(String(value))}`;
  return `${flag} ${type === "shape" ? "-" : word(value.join(type === "range" ? "-" : ","))}`;
}

/** What `--shape` and `--partners` would not take as it is: they read, and size, a person's file. */
function boardDocument(shape: unknown, partners: unknown): object | undefined {
  const isNumeric = Array.isArray(shape) && shape.some((row) => typeof row !== "string");
  if (!isNumeric && !Array.isArray(partners)) return undefined;
  const listed = (value: unknown): unknown => (Array.isArray(value) ? value : undefined);
  return { shape: listed(shape), partners: listed(partners) };
}

function pipe(document: unknown, command: string): string {
  const json = jsonLine(document);
  // PowerShell has echo too, but some shells' echo takes a backslash for an escape.
  return `${json.includes("\\") ? "printf %s" : "echo"} ${word(json)} | ${command}`;
}

/**
 * The shell command that makes the level of these options. What has no flag, a drawn shape, couples
 * or a map's room rules, is piped in, so the command needs no file.
 *
 * @example
 * toCommand("board", { seed: "daily", winRate: 0.5 }); // "pathloom board --seed daily --win-rate 0.5"
 */
export function toCommand(
  generator: GeneratorName,
  options: BoardOptions | MapOptions | SpireOptions = {},
): string {
  voice.parse(oneOf(Object.keys(OPTIONS)), generator, "command-generator");
  voice.parse(recordOf([]), options, "command-options");
  const { shape, partners, widthAt, rooms, fixed, pools } = options as BoardOptions & MapOptions;
  const piped = boardDocument(shape, partners);
  const words = ["pathloom", generator];
  for (const option of OPTIONS[generator]) {
    const value = valueAt(options, option.field);
    if (value !== undefined && valueAt(piped, option.field) === undefined)
      words.push(spell(option, value));
  }
  const command = words.join(" ");
  if (piped !== undefined) return pipe(piped, `${command} --options -`);
  if (Array.isArray(shape)) return pipe(shape, command);
  if ((widthAt ?? rooms ?? fixed ?? pools) === undefined) return command;
  return pipe({ widthAt, rooms, fixed, pools }, `${command} --rules -`);
}
