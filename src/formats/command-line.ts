/** Options, spelt as the command that makes the same level. */

import { oneOf, recordOf } from "../kernel/core/schema.ts";
import type { BoardOptions } from "../library/board/types.ts";
import type { MapOptions } from "../library/map/types.ts";
import type { SpireOptions } from "../library/spire/types.ts";
import { definedEntries, type Fields, isRecord, valueAt, without } from "./fields.ts";
import { jsonLine } from "./json.ts";
import { type GeneratorName, OPTIONS, type OptionInfo, type OptionType } from "./option-table.ts";
import { voice } from "./voice.ts";

const LISTED: readonly OptionType[] = ["range", "list", "sequence"];

/** One word for a POSIX shell. */
function word(text: string): string {
  return /^[\w.,/:+-]+$/.test(text) ? text : `'${text.replace(/'/g, "'\\''")}'`;
}

function spell({ flag, type }: OptionInfo, value: unknown): string {
  if (typeof value === "boolean" && (type === "boolean" || type === "couples")) {
    return value ? flag : flag.replace("--", "--no-");
  }
  if (!Array.isArray(value)) return `${flag} ${word(String(value))}`;
  return `${flag} ${word(value.join(type === "range" ? "-" : ","))}`;
}

/** A flag would read a drawing or couples as a person's file, and might size the board by it. */
function hasSpelling({ type }: OptionInfo, value: unknown): boolean {
  return typeof value !== "object" || (Array.isArray(value) && LISTED.includes(type));
}

function pipe(document: unknown, command: string): string {
  const json = jsonLine(document);
  // PowerShell has echo too, but some shells' echo takes a backslash for an escape.
  return `${json.includes("\\") ? "printf %s" : "echo"} ${word(json)} | ${command}`;
}

/**
 * The shell command that makes the level of these options. What has no flag, drawings, couples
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
  const words = ["pathloom", generator];
  const rest: Fields = { ...options };
  if (rest.generator === 2) rest.generator = undefined;
  for (const option of OPTIONS[generator]) {
    const [name, inner] = option.field;
    const value = valueAt(options, option.field);
    if (value === undefined || !hasSpelling(option, value)) continue;
    words.push(spell(option, value));
    rest[name] = inner && without(rest[name] as Fields, [inner]);
  }
  const command = words.join(" ");
  const piped = definedEntries(rest).filter(
    ([name, value]) => name !== "layout" || !isRecord(value) || definedEntries(value).length > 0,
  );
  if (piped.length === 0) return command;
  const { shape } = rest;
  const isDrawn = Array.isArray(shape) && shape.every((row) => typeof row === "string");
  if (isDrawn && piped.length === 1) return pipe(shape, `${command} --shape -`);
  const flag = generator === "board" ? "--options" : "--rules";
  return pipe(Object.fromEntries(piped), `${command} ${flag} -`);
}
