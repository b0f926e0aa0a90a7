/** The files that an argument stands for. Windows' shells leave patterns to the command. */
import { existsSync, statSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { PathloomError, type Phrase } from "../../library/error.ts";
import { invalid, phrase } from "../speech.ts";
import { note } from "../terminal.ts";
import { readDocument } from "./document.ts";

export interface Found {
  file: string;
  /** Why it is not read, though it may hold levels. */
  unread?: Phrase;
}

const LEVEL_FILES = "**/*.{json,jsonl,ndjson,txt,csv,tsv,tmj,tmx,xlsx,xlsm,xls,ods}";
const PATTERN_MARKS = /[*?[{]/;
/** Rows in a list, a list of numbers, or a field such as a level has. */
const LIKE_LEVEL = /\[\s*\[|(-?\d{1,9}\s*,\s*){7}|"(cells|nodes|grid|board|tiles|levels)"\s*:/;

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** A game keeps rules and shapes beside its levels. A file that cannot be told may be a level. */
async function sort(file: string): Promise<Found[]> {
  if (/\.(jsonl|ndjson)$/i.test(file)) return [{ file }];
  if (/\.(xls|ods)$/i.test(file)) return [{ file, unread: phrase("workbook-passed-over") }];
  const { fileKind } = await import("../../formats/read/file-kind.ts");
  const { attempt } = await import("../../formats/read/refusal.ts");
  const { readRules } = await import("../../formats/read/settings.ts");
  function judge(bytes: Uint8Array): Found[] {
    const kind = fileKind(bytes);
    if (kind === "level") return [{ file }];
    const isUnknown = kind === "rules" && attempt(() => readRules(bytes)) === undefined;
    if (isUnknown && LIKE_LEVEL.test(new TextDecoder().decode(bytes))) {
      return [{ file, unread: phrase("file-passed-over") }];
    }
    note(phrase(kind === "shape" ? "skipped-shape" : "skipped-settings", { path: file }));
    return [];
  }
  return readDocument(file, judge).catch((error) => {
    if (error instanceof PathloomError) return [{ file }];
    throw error;
  });
}

/** Excel keeps one beside each workbook that is open. */
function isLockFile(path: string): boolean {
  return basename(path).startsWith("~$");
}

async function search(folder: string): Promise<Found[]> {
  const { glob } = await import("tinyglobby");
  const options = { cwd: folder, caseSensitiveMatch: false, ignore: "**/node_modules/**" };
  const found: Found[] = [];
  for (const name of (await glob(LEVEL_FILES, options)).sort()) {
    if (!isLockFile(name)) found.push(...(await sort(join(folder, name))));
  }
  if (found.length === 0) throw invalid("folder-without-levels", { folder });
  return found;
}

async function match(typed: string): Promise<string[]> {
  const { glob } = await import("tinyglobby");
  const pattern = process.platform === "win32" ? typed.replaceAll("\\", "/") : typed;
  const paths = await glob(pattern, { absolute: isAbsolute(typed), expandDirectories: false });
  if (paths.length === 0) throw invalid("pattern-without-files", { pattern: typed });
  return paths.sort();
}

/** A file that exists is itself, even if its name looks like a pattern. */
async function find(argument: string): Promise<Found[]> {
  if (isFolder(argument)) return search(argument);
  const isPattern = PATTERN_MARKS.test(argument) && !existsSync(argument);
  return (isPattern ? await match(argument) : [argument]).map((file) => ({ file }));
}

export async function findFiles(named: readonly string[]): Promise<Found[]> {
  const lists: Found[][] = [];
  for (const argument of named) lists.push(await find(argument));
  // A shell's pattern takes in lock files too.
  const others = lists.flat().filter(({ file }) => !isLockFile(file));
  return others.length > 0 ? others : lists.flat();
}
