import * as fs from "node:fs";
import { dirname, join } from "node:path";
import stubborn from "stubborn-fs";
import { followLinks } from "./drafts.ts";

/** On Windows, a virus scanner may hold a new file for a moment. */
export const rename: (from: string, to: string) => void = stubborn.retry.renameSync({
  timeout: 2000,
});

/** The name that a draft takes once it is whole, after which its files must all be moved. */
export function readyName(draft: string): string {
  return `${draft}.ready`;
}

/** Moves a draft's files into the folder that holds it. It can go on where another call stopped. */
export function moveOut(draft: string): void {
  for (const name of fs.readdirSync(draft)) {
    const [from, to] = [join(draft, name), join(dirname(draft), name)];
    if (followLinks(to) === to) rename(from, to);
    else fs.writeFileSync(to, fs.readFileSync(from));
  }
}
