/** The short spells in which a draft has a name on disk, and so must be cleaned up after. */
import { rmSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A hidden name in `folder` for work in progress. */
export function draftPath(folder: string): string {
  return join(folder, `.pathloom-${Math.random().toString(36).slice(2)}`);
}

/** Lets a signal that has been caught have its turn. */
export async function heedSignals(): Promise<void> {
  // Signals are polled between two turns, and one immediate may come before the poll.
  await setImmediate();
  await setImmediate();
}

/**
 * Gives `work` a name for a draft in `folder`, and removes whatever has that name afterwards,
 * even on Ctrl-C. A caught signal waits for running code, so `work` must often `heedSignals`.
 */
export async function withDraft(
  folder: string,
  work: (draft: string) => Promise<void>,
): Promise<void> {
  const draft = draftPath(folder);
  function cleanUp(): void {
    rmSync(draft, { recursive: true, force: true });
    for (const signal of SIGNALS) process.off(signal, die);
  }
  function die(signal: NodeJS.Signals): void {
    cleanUp();
    // Dying of the signal, not exiting, is what makes a shell's loop stop too.
    if (process.platform === "win32") process.exit(128 + constants.signals[signal]);
    else process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, die);
  try {
    await work(draft);
    await heedSignals();
  } finally {
    cleanUp();
  }
}
