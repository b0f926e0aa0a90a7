import { statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const SETTING = "PATHLOOM_CHROMIUM";
const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome", "chrome.exe"];

/** The tests talk to loopback alone, so the browser has no reason to call home. */
const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

function findChromium(): string {
  const given = process.env[SETTING];
  if (given) {
    if (isFile(given)) return given;
    throw new Error(`${SETTING} is "${given}", which is not a file: give the browser's full path`);
  }
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(isFile);
  if (found !== undefined) return found;
  throw new Error(
    `No Chromium on PATH: install it (on Debian, apt-get install chromium), or set ${SETTING} to the full path of Chromium or Chrome`,
  );
}

/** Starts the system's Chromium, headless. `args` are further command-line switches. */
export function launchChromium(args: readonly string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    // Playwright passes --no-sandbox unless told not to, and only root cannot do without it.
    chromiumSandbox: process.getuid?.() !== 0,
    args: [...QUIET, ...args],
  });
}
