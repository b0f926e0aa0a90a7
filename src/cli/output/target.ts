/** What `--format` and `--out` come to. */

import { statSync } from "node:fs";
import { basename, extname } from "node:path";
import type { Command } from "commander";
import type { Language } from "../../formats/describe.ts";
import type { LevelKind } from "../../formats/level.ts";
import { FORMATS, type Format, type FormatName } from "../../formats/table.ts";
import { oneOf } from "../../kernel/core/schema.ts";
import type { Phrase } from "../../library/error.ts";
import { checkFlag, fileLanguage, invalid, phrase } from "../speech.ts";
import { writing } from "../system-errors.ts";
import { note, wantsColor } from "../terminal.ts";
import { JOINERS } from "./joiners.ts";

export interface OutputFlags {
  format?: string;
  out?: string;
  clean?: boolean;
}

export interface Target {
  format: FormatName;
  /** Absent for standard output. */
  path?: string;
  /** One level in a file, a list of levels in a file, or a file for each level. */
  layout: "single" | "list" | "folder";
  color: boolean;
  language?: Language;
  /** Whether the levels are numbered. Only such a run can leave stale ones in a folder. */
  isList: boolean;
  /** Whether stale levels are removed. */
  clean: boolean;
  /** This run's levels among those of a whole pack, whose other shards may share the folder. */
  share?: { start: number; end: number; size: number };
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

export function addCleanFlag(command: Command): void {
  command.option("--clean", "remove the folder's stale levels, which an earlier run left");
}

export function outputPath({ out }: OutputFlags): string | undefined {
  if (out === "") throw invalid("out-empty");
  // No format is a workbook, so such a name could only spoil one.
  if (/\.(xls[xmb]?|ods|et)$/i.test(out ?? "")) throw invalid("out-is-workbook", { path: out });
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
  subject: Phrase,
): FormatName {
  const extension = extensionOf(file);
  const implied = FORMATS.find(({ extensions }) => extensions.includes(extension))?.name;
  const format = named ?? implied ?? "text";
  if (named === undefined && implied === undefined && extension !== "") {
    note(phrase("extension-unknown", { extension }));
  }
  if (FORMATS.some(({ name }) => name === format && !allowed.includes(name))) {
    throw invalid("format-unfit", { format, subject, names: allowed });
  }
  return checkFlag("--format", oneOf(allowed), format);
}

export function refusePngOnTerminal(format: FormatName, path: string | undefined): void {
  if (format === "png" && path === undefined && process.stdout.isTTY) {
    throw invalid("png-on-terminal");
  }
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
  const subject = phrase(new Set(kinds).size === 1 ? `one-${kinds[0]}` : "boards-and-maps");
  const allowed = namesOf(formatsFor(kinds));
  const format = chooseFormat(flags.format, inFolder ? undefined : path, allowed, subject);
  const common = {
    format,
    path,
    color: path === undefined && wantsColor(),
    language: fileLanguage(),
    isList: count !== undefined,
    clean: flags.clean === true,
  };
  if (common.clean && !(inFolder && common.isList)) note(phrase("clean-unused"));
  if (inFolder) return { ...common, layout: "folder" };
  // A list of one in Lua is that level's own module.
  const isLoneModule = format === "lua" && count === 1;
  if (common.isList && JOINERS[format] && !isLoneModule) return { ...common, layout: "list" };
  if (count !== undefined && count > 1) {
    const folder = path === undefined ? "levels" : basename(path, extname(path));
    throw invalid("one-level-a-file", { format, folder });
  }
  refusePngOnTerminal(format, path);
  return { ...common, layout: "single" };
}
