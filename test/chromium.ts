import { type Browser, chromium } from "playwright-core";
import { locate, onPath } from "./installed-programs.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"];

/** The tests talk to loopback alone, so the browser has no reason to call home. */
const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/** Starts the system's Chromium, headless. `args` are further command-line switches. */
export function launchChromium(args: readonly string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: locate("chromium", onPath(...NAMES), "install it (Debian's chromium)"),
    // Playwright passes --no-sandbox unless told not to, and only root cannot do without it.
    chromiumSandbox: process.getuid?.() !== 0,
    args: [...QUIET, ...args],
  });
}
