/** Keeps a run from writing over a file that it reads, under whatever name or link. */
import { type BigIntStats, fstatSync, statSync } from "node:fs";
import type { Phrase } from "../library/error.ts";
import { invalid } from "./speech.ts";

/** A path, or the descriptor of a standard stream, which a shell may have joined to a file. */
type File = string | number;

const inputs = new Set<string>();
const replaceable = new Set<string>();

/** The same for every name of one file, and absent for anything that is not a regular file. */
function identify(file: File): string | undefined {
  let stats: BigIntStats | undefined;
  try {
    const options = { bigint: true, throwIfNoEntry: false } as const;
    stats = typeof file === "number" ? fstatSync(file, options) : statSync(file, options);
  } catch {
    return undefined; // Whoever opens the file meets the fault again, and explains it.
  }
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

/** @param path A file that this run reads, or `-` for standard input. */
export function guardInput(path: string): void {
  const identity = identify(path === "-" ? 0 : path);
  if (identity !== undefined) inputs.add(identity);
}

/** Whether `output` is the file `input`. If so, the caller answers for what replaces it. */
export function claimInput(input: string, output: string): boolean {
  const identity = identify(input === "-" ? 0 : input);
  if (identity === undefined || identity !== identify(output)) return false;
  replaceable.add(identity);
  return true;
}

export function isGuarded(file: File): boolean {
  const identity = inputs.size === 0 ? undefined : identify(file);
  return identity !== undefined && inputs.has(identity) && !replaceable.has(identity);
}

export function refuseIfGuarded(file: File, subject: Phrase | string): void {
  if (isGuarded(file)) throw invalid("output-is-input", { subject });
}
