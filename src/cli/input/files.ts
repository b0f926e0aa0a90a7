/** The files that an argument stands for. Windows' shells leave patterns to the command. */
import { existsSync, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { fileKind } from "../../formats/read/file-kind.ts";
import { PathloomError } from "../../library/error.ts";
import { invalid, phrase } from "../speech.ts";
import { note } from "../terminal.ts";
import { readDocument } from "./document.ts";

const LEVEL_FILES = "**/*.{json,jsonl,ndjson,txt,csv,tsv,tmj,tmx,xlsx}";
const PATTERN_MARKS = /[*?[{]/;

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** A game keeps rules and shapes beside its levels. A file that cannot be told may be a level. */
async function mayHoldLevels(path: string): Promise<boolean> {
  if (/\.(jsonl|ndjson)$/i.test(path)) return true;
  try {
    const kind = await readDocument(path, fileKind);
    if (kind !== "level")
      note(phrase(kind === "shape" ? "skipped-shape" : "skipped-settings", { path }));
    return kind === "level";
  } catch (error) {
    if (error instanceof PathloomError) return true;
    throw error;
  }
}

async function search(folder: string): Promise<string[]> {
  const { glob } = await import("tinyglobby");
  const options = { cwd: folder, caseSensitiveMatch: false, ignore: "**/node_modules/**" };
  const paths: string[] = [];
  for (const name of (await glob(LEVEL_FILES, options)).sort()) {
    const path = join(folder, name);
    if (await mayHoldLevels(path)) paths.push(path);
  }
  if (paths.length === 0) throw invalid("folder-without-levels", { folder });
  return paths;
}

async function match(typed: string): Promise<string[]> {
  const { glob } = await import("tinyglobby");
  const pattern = process.platform === "win32" ? typed.replaceAll("\\", "/") : typed;
  const paths = await glob(pattern, { absolute: isAbsolute(typed), expandDirectories: false });
  if (paths.length === 0) throw invalid("pattern-without-files", { pattern: typed });
  return paths.sort();
}

/** A file that exists is itself, even if its name looks like a pattern. */
export async function findFiles(argument: string): Promise<string[]> {
  if (isFolder(argument)) return search(argument);
  if (PATTERN_MARKS.test(argument) && !existsSync(argument)) return match(argument);
  return [argument];
}
