/** Exit statuses, and how errors reach the user. */
import { debuglog, getSystemErrorMap } from "node:util";
import { PathloomError, type Phrase } from "../library/error.ts";
import { invalid, phrase, type Reason, type Refused, toRefused } from "./speech.ts";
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

export function systemCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

const SYSTEM_CAUSES: Record<string, Reason | undefined> = {
  ENOENT: "system-no-file",
  ENOTDIR: "system-not-folder",
  EISDIR: "system-is-folder",
  EACCES: "system-denied",
  EPERM: "system-denied",
  ENOSPC: "system-full",
  EDQUOT: "system-full",
  EFBIG: "system-file-too-large",
  EROFS: "system-read-only",
  EADDRINUSE: "system-port-taken",
};

/** The operating system's refusal of an action on `subject`, as our own. Other errors pass. */
export function explainSystemError(
  error: unknown,
  action: "cannot-read" | "cannot-write" | "cannot-listen",
  subject: Phrase | string | number,
): unknown {
  const { errno, code = "" } = (error ?? {}) as NodeJS.ErrnoException;
  if (errno === undefined || code === "EPIPE") return error;
  const text = getSystemErrorMap().get(errno)?.[1] ?? code;
  const usual = action === "cannot-listen" ? "system-port-refused" : "system-other";
  const isKnown = action !== "cannot-listen" || code === "EADDRINUSE";
  const cause = phrase((isKnown && SYSTEM_CAUSES[code]) || usual, { text });
  return invalid(action, { subject, cause });
}
