/** Puts spooled files into a folder, so that it ends with all of them or none. */
import { spawn } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { refuseIfGuarded } from "../guard.ts";
import { invalid } from "../speech.ts";
import { writing } from "../system-errors.ts";
import { clearDeadDrafts, draftPath, remove } from "./drafts.ts";
import { moveOut, readyName, rename } from "./move.ts";
import { refuseIfEdited } from "./seal.ts";
import type { Spool } from "./spool.ts";

/** The length in bytes of each spooled file, by its name, in the spool's order. */
export type Contents = Map<string, number>;

function checkPlace(path: string, draft: string): void {
  refuseIfGuarded(path, path);
  const earlier = fs.statSync(path, { throwIfNoEntry: false });
  if (earlier === undefined) return;
  if (!earlier.isFile()) throw invalid("output-blocked", { path });
  writing(path, () => fs.accessSync(path, fs.constants.W_OK));
  if (path.endsWith(".tileset.png")) refuseIfEdited(path, fs.readFileSync(draft));
}

export function fillFolder(folder: string, spool: Spool, contents: Contents): void {
  const isNew = !fs.existsSync(folder);
  const holder = isNew ? dirname(folder) : folder;
  fs.mkdirSync(holder, { recursive: true });
  clearDeadDrafts(holder);
  const draft = draftPath(holder);
  // It shares standard error, so that whoever waits for the run's output waits for it too.
  const janitor = spawn(
    process.execPath,
    [fileURLToPath(new URL("janitor.js", import.meta.url)), draft],
    {
      detached: true,
      windowsHide: true,
      stdio: ["pipe", "ignore", "inherit"],
    },
  ).on("error", () => {});
  try {
    fs.mkdirSync(draft);
    for (const [name, length] of contents) fs.writeFileSync(join(draft, name), spool.take(length));
    spool.close();
    // Every place is tried before any file moves, so that a refusal leaves no mix of old and new.
    for (const name of isNew ? [] : contents.keys())
      checkPlace(join(folder, name), join(draft, name));
    rename(draft, isNew ? folder : readyName(draft));
    if (!isNew) moveOut(readyName(draft));
  } finally {
    [draft, readyName(draft)].forEach(remove);
    janitor.kill();
  }
}
