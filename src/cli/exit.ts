/** Exit statuses, and how errors reach the user. */

import { debuglog } from "node:util";
import { PathloomError } from "../library/error.ts";
import { phrase, type Refused, toRefused } from "./speech.ts";
import { systemCode } from "./system-errors.ts";
import { tell } from "./terminal.ts";

export const EXIT = { success: 0, negative: 1, badInput: 2, undecided: 3, bug: 70 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** When one run has several outcomes, the status is the last of these that it met. */
const MILDEST_FIRST: readonly unknown[] = [
  EXIT.success,
  EXIT.undecided,
  EXIT.negative,
  EXIT.badInput,
  EXIT.bug,
];

export function recordStatus(status: ExitStatus): void {
  if (MILDEST_FIRST.indexOf(status) > MILDEST_FIRST.indexOf(process.exitCode)) {
    process.exitCode = status;
  }
}

export function reportRefusal({ code, cause }: Refused): void {
  tell("error-line", { cause });
  recordStatus(code === "gave-up" ? EXIT.undecided : EXIT.badInput);
}

/** Tells the user what went wrong, and records the exit status that says so. */
export function reportError(error: unknown): void {
  if (error instanceof PathloomError) {
    reportRefusal(toRefused(error));
  } else if (systemCode(error) !== "EPIPE") {
    // A closed pipe, as after `| head`, is no fault: the reader has all that it wants.
    tell("error-line", { cause: phrase("own-fault", { fault: String(error) }) });
    debuglog("pathloom")("%o", error);
    recordStatus(EXIT.bug);
  }
}
