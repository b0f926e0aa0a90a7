/** What `--format` and `--out` come to. */
import { statSync } from "node:fs";
import { basename, extname } from "node:path";
import type { Command } from "commander";
import { oneOf, parse } from "../../core/schema.ts";
import type { LevelKind } from "../../formats/level.ts";
import { FORMATS, type Format, type FormatName } from "../../formats/table.ts";
import { invalid } from "../exit.ts";
import { tell, wantsColor } from "../terminal.ts";
import { writing } from "./outlet.ts";
import { JOINERS } from "./sink.ts";

export interface OutputFlags {
  format?: string;
  out?: string;
}

export interface Target {
  format: FormatName;
  /** Absent for standard output. */
  path?: string;
  /** One level in a file, a list of levels in a file, or a file for each level. */
  layout: "single" | "list" | "folder";
  color: boolean;
}

/** The formats that can hold every one of `kinds`. */
function formatsFor(kinds: readonly LevelKind[]): Format[] {
  return FORMATS.filter(({ levels }) => kinds.every((kind) => levels.includes(kind)));
}

function namesOf(formats: readonly Format[]): FormatName[] {
  return formats.map(({ name }) => name);
}

export function addOutputFlags(command: Command, formats: readonly string[], out: string): void {
  command
    .optionsGroup("Output:")
    .option("-f, --format <name>", `${formats.join(", ")} (default: as --out ends, or text)`)
    .option("-o, --out <path>", `${out} (default: standard output)`);
}

export function addLevelOutputFlags(command: Command, kinds: readonly LevelKind[]): void {
  const out = "a file, or a folder/ to hold a file for each level";
  addOutputFlags(command, namesOf(formatsFor(kinds)), out);
}

export function outputPath({ out }: OutputFlags): string | undefined {
  if (out === "") throw invalid("--out is empty: give a path, or leave the flag out");
  return out === "-" ? undefined : out;
}

function extensionOf(path = ""): string {
  return extname(path).toLowerCase();
}

/** The format that the flag names, or else that the file's extension does, or else text. */
export function chooseFormat(
  named: string | undefined,
  file: string | undefined,
  allowed: readonly FormatName[],
  subject: string,
): FormatName {
  const extension = extensionOf(file);
  const implied = FORMATS.find(({ extensions }) => extensions.includes(extension))?.name;
  const format = named ?? implied ?? "text";
  if (named === undefined && implied === undefined && extension !== "") {
    tell(`note: no format ends in ${extension}, so it is written as text; --format picks another`);
  }
  if (FORMATS.some(({ name }) => name === format && !allowed.includes(name))) {
    throw invalid(`${format} cannot hold ${subject}: choose from ${allowed.join(", ")}`);
  }
  return parse(oneOf(allowed), format, "--format");
}

function isFolder(path: string, flags: OutputFlags, isList: boolean): boolean {
  if (/[/\\]$/.test(path)) return true;
  const found = writing(path, () => statSync(path, { throwIfNoEntry: false }));
  return found?.isDirectory() ?? (isList && extensionOf(path) === "" && flags.format !== "jsonl");
}

/**
 * @param count How many levels a list has, at least; absent for one level that is not in a list.
 */
export function chooseTarget(
  flags: OutputFlags,
  kinds: readonly LevelKind[],
  count?: number,
): Target {
  const path = outputPath(flags);
  const inFolder = path !== undefined && isFolder(path, flags, count !== undefined);
  const subject = Array.from(new Set(kinds), (kind) => `a ${kind}`).join(" and ");
  const allowed = namesOf(formatsFor(kinds));
  const format = chooseFormat(flags.format, inFolder ? undefined : path, allowed, subject);
  const color = path === undefined && wantsColor();
  if (inFolder) return { format, path, layout: "folder", color };
  if (count !== undefined && JOINERS[format]) return { format, path, layout: "list", color };
  if (count !== undefined && count > 1) {
    const folder = path === undefined ? "levels" : basename(path, extname(path));
    throw invalid(
      `${format} holds one level a file: write to a folder with --format ${format} --out ${folder}/, or choose jsonl`,
    );
  }
  if (format === "png" && path === undefined && process.stdout.isTTY) {
    throw invalid("a PNG cannot be shown on a terminal: name a file with --out");
  }
  return { format, path, layout: "single", color };
}
