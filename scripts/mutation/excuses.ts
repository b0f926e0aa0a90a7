/**
 * Reads the lists in `excused/`. A line such as `speed: The list is only a cache.` gives a reason,
 * and the indented lines under it name the mutants that survive for that reason.
 */
import { readdirSync, readFileSync } from "node:fs";

export const REASONS = {
  equivalent: "gives the same answer to every request",
  speed: "changes only time or memory",
  refusal: "changes only whether or how a request that gives no level is refused",
  guard: "needs a state that no request leads to",
  tie: "needs a random fraction to land on one exact value",
  play: "changes only play, the solver, a check, a game's own data or a draw without a seed",
  open: "could decide a level, and no case is known",
};

export type Reason = keyof typeof REASONS;

const FOLDER = new URL("excused/", import.meta.url);

/** The reason of each mutant that is listed, by name. */
export function readExcuses(): Map<string, Reason> {
  const excuses = new Map<string, Reason>();
  for (const file of readdirSync(FOLDER)) {
    let reason: string | undefined;
    for (const line of readFileSync(new URL(file, FOLDER), "utf8").split("\n")) {
      if (line.trim() === "" || line.startsWith("#")) continue;
      const fault = (what: string) => new Error(`In excused/${file}, ${what}: ${line}`);
      if (!line.startsWith(" ")) reason = /^(\w+): \S/.exec(line)?.[1];
      if (!Object.hasOwn(REASONS, reason)) {
        throw fault(`a reason begins with one of ${Object.keys(REASONS).join(", ")}, and says why`);
      }
      if (!line.startsWith(" ")) continue;
      const name = line.split("\t")[0].trim();
      if (excuses.has(name)) throw fault("a mutant is listed twice");
      excuses.set(name, reason as Reason);
    }
  }
  return excuses;
}
