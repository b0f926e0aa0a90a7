/**
 * A process that outlives a run which is killed while it fills a folder. No system replaces many
 * files at once, and swapping the folder itself would strand whoever has it open or shares it.
 */
import { existsSync } from "node:fs";
import { remove } from "./drafts.ts";
import { moveOut, readyName } from "./move.ts";

const draft = process.argv[2];

// The run holds the other end of standard input, which so closes however the run ends.
process.stdin.resume().on("close", () => {
  if (existsSync(readyName(draft))) moveOut(readyName(draft));
  [draft, readyName(draft)].forEach(remove);
});
