/** Exit statuses, and how errors reach the user. */
import { debuglog, getSystemErrorMap } from "node:util";
import { type ErrorCode, PathloomError } from "../core/error.ts";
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

export function reportRefusal(refusal: { code: ErrorCode; message: string }): void {
  tell(`error: ${refusal.message}`);
  recordStatus(refusal.code === "gave-up" ? EXIT.undecided : EXIT.badInput);
}

/** Tells the user what went wrong, and records the exit status that says so. */
export function reportError(error: unknown): void {
  if (error instanceof PathloomError) {
    reportRefusal(error);
  } else if (systemCode(error) !== "EPIPE") {
    // A closed pipe, as after `| head`, is no fault: the reader has all that it wants.
    tell(`error: a fault in Pathloom itself (NODE_DEBUG=pathloom shows where): ${error}`);
    debuglog("pathloom")("%o", error);
    recordStatus(EXIT.bug);
  }
}

export function invalid(message: string): PathloomError {
  return new PathloomError("invalid-input", message);
}

export function systemCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

const WAYS_OUT: Record<string, string> = {
  EISDIR: "name a file, not a folder",
  EACCES: "check its permissions",
  EPERM: "check its permissions",
  ENOSPC: "free some space, or write elsewhere",
  EDQUOT: "free some space, or write elsewhere",
  EFBIG: "write elsewhere, or write fewer levels",
  EROFS: "write elsewhere",
};

/** A refusal by the operating system, reworded as "cannot `action`: …". Other errors pass. */
export function explainSystemError(error: unknown, action: string, wayOut?: string): unknown {
  const { errno, code = "" } = (error ?? {}) as NodeJS.ErrnoException;
  if (errno === undefined || code === "EPIPE") return error;
  const cause = getSystemErrorMap().get(errno)?.[1] ?? code;
  return invalid(`cannot ${action}: ${cause}: ${wayOut ?? WAYS_OUT[code] ?? "check the path"}`);
}
