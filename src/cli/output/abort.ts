/** Clean-up that must happen however the process ends: by an error, by Ctrl-C or by `kill`. */
import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const cleanups = new Set<() => void>();

function cleanUp(): void {
  for (const cleanup of Array.from(cleanups).reverse()) {
    try {
      cleanup();
    } catch {
      // The process is ending, and the other clean-ups still deserve their turn.
    }
  }
  cleanups.clear();
  stopListening();
}

function die(signal: NodeJS.Signals): void {
  cleanUp();
  // Dying of the signal, not exiting, is what makes a shell's loop stop too.
  if (process.platform === "win32") process.exit(128 + constants.signals[signal]);
  else process.kill(process.pid, signal);
}

function stopListening(): void {
  process.off("exit", cleanUp);
  for (const signal of SIGNALS) process.off(signal, die);
}

/**
 * Runs `cleanup` if the process ends before the returned function is called. Signals are caught
 * only meanwhile, since a caught signal has to wait for the level that is being made.
 */
export function onAbort(cleanup: () => void): () => void {
  if (cleanups.size === 0) {
    process.on("exit", cleanUp);
    for (const signal of SIGNALS) process.on(signal, die);
  }
  cleanups.add(cleanup);
  return () => {
    cleanups.delete(cleanup);
    if (cleanups.size === 0) stopListening();
  };
}
