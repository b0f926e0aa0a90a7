import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A new folder that holds `files`, and is removed when the current test ends. */
export function scratchFolder(
  files: readonly { name: string; data: string | Uint8Array }[] = [],
): string {
  const folder = mkdtempSync(join(tmpdir(), "pathloom-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const { name, data } of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  return folder;
}
