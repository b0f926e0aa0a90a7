import { printable } from "../formats/characters.ts";

/** Writes a message to standard error. Users' text in it cannot steer the terminal. */
export function tell(message: string): void {
  // A message that nobody is left to read must not stop the work.
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => {});
  process.stderr.write(`${message.split("\n").map(printable).join("\n")}\n`);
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
