/** The operating system's refusals, in our own words. */
import { getSystemErrorMap } from "node:util";
import type { Phrase } from "../library/error.ts";
import { invalid, phrase, type Reason } from "./speech.ts";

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

/** Runs `work`, explaining any refusal by the file system. */
export function writing<Result>(subject: Phrase | string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw explainSystemError(error, "cannot-write", subject);
  }
}

export async function writingAsync(path: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    throw explainSystemError(error, "cannot-write", path);
  }
}
