import { PathloomError } from "../../core/error.ts";
import { LIMITS } from "../../core/limits.ts";

export function unreadable(cause: string): PathloomError {
  return new PathloomError("invalid-input", cause);
}

/** @param line Counted from 1, as editors do. */
export function faultOnLine(line: number, cause: string): PathloomError {
  return unreadable(`line ${line} ${cause}`);
}

export function pastLimit(limit: string): PathloomError {
  return new PathloomError(
    "too-large",
    `it is past the limit of ${limit}: check that it is the right file`,
  );
}

export function checkDocumentSize(bytes: number): void {
  if (bytes <= LIMITS.documentBytes) return;
  throw pastLimit(`${LIMITS.documentBytes / 1024 / 1024} MiB for one document`);
}

export function tooDeep(): PathloomError {
  return pastLimit(`${LIMITS.nesting} levels of nesting`);
}

export function gridTooLarge(): PathloomError {
  return pastLimit(`${LIMITS.boardSide} × ${LIMITS.boardSide} cells`);
}

export function checkGridSize(...sides: number[]): void {
  if (Math.max(...sides) > LIMITS.boardSide) throw gridTooLarge();
}

/** Runs `read`, saying in any refusal which part of the file it was reading. */
export function inPart<Result>(part: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof PathloomError)) throw error;
    throw new PathloomError(error.code, `${part}: ${error.message}`, error.fields);
  }
}
