import { printable } from "../formats/characters.ts";
import type { Phrase } from "../library/error.ts";
import { type Reason, sentence } from "./speech.ts";

/** Writes a message to standard error. Users' text in it cannot steer the terminal. */
export function print(message: string): void {
  // A message that nobody is left to read must not stop the work.
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => {});
  process.stderr.write(`${message.split("\n").map(printable).join("\n")}\n`);
}

export function tell(reason: Reason, details?: Phrase["details"]): void {
  print(sentence(reason, details));
}

const noted = new Set<string>();

/** Says a thing once, however many levels it holds for. */
export function note(cause: Phrase): void {
  const line = sentence("note-line", { cause });
  if (!noted.has(line)) print(line);
  noted.add(line);
}

/** Whether a person is watching `stream`, on a terminal that can redraw a line. */
export function isLiveTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

/** Whether standard output gets colour. See no-color.org and force-color.org. */
export function wantsColor(): boolean {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return isLiveTerminal(process.stdout);
}
