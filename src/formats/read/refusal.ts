import { MOST_NESTING, MOST_SIDE } from "../../kernel/core/limits.ts";
import { type FieldPath, PathloomError, type Phrase } from "../../library/error.ts";
import { type Details, type Reason, say, voice } from "../voice.ts";
import { MOST_BYTES, MOST_MEBIBYTES } from "./limits.ts";

export function pastLimit(limit: Reason, details: Details): PathloomError {
  return voice.error("too-large", "file-past-limit", { limit: say(limit, details) });
}

export function checkDocumentSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw pastLimit("limit-of-bytes", { most: MOST_MEBIBYTES });
}

export function tooDeep(): PathloomError {
  return pastLimit("limit-of-nesting", { most: MOST_NESTING });
}

export function gridTooLarge(): PathloomError {
  return pastLimit("limit-of-cells", { most: MOST_SIDE });
}

export function checkGridSize(...sides: number[]): void {
  if (Math.max(...sides) > MOST_SIDE) throw gridTooLarge();
}

/** @param line Counted from 1, as editors do. */
export function onLine(line: number): Phrase {
  return say("file-line", { line });
}

/** Runs `read`, saying in any refusal which part of the file, and which field, it was reading. */
export function inPart<Result>(part: Phrase, read: () => Result, field?: FieldPath): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof PathloomError)) throw error;
    const { code, message, fields, reason, details } = error;
    // The cause may be another area's, whose sentences are not at hand, so its message is reused.
    const whole = voice.word(say("in-file-part", { part, cause: message }));
    const cause = reason === "other" ? message : { reason, details };
    const phrase = say("in-file-part", { part, cause });
    throw new PathloomError(code, whole, field ? [field] : fields, phrase);
  }
}

/** What `read` gives, or nothing if it refuses. */
export function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof PathloomError) return undefined;
    throw error;
  }
}
