import type { Dictionary, Value } from "../prelude/values.ts";

/**
 * Why a request was refused:
 * - `invalid-input`: a malformed option or file;
 * - `impossible`: proved to have no answer;
 * - `gave-up`: the step budget was spent and nothing was proved;
 * - `too-large`: past one of the documented limits.
 */
export type ErrorCode = "invalid-input" | "impossible" | "gave-up" | "too-large";

/** Something to say, in no language yet. */
export interface Phrase {
  /** The key of its sentence in each language's table, such as `odd-tiles`. */
  reason: string;
  /** What that sentence needs: numbers, text, lists, and further phrases. */
  details: Dictionary<Value>;
}

/** One fault that a check found in a level. */
export interface Problem {
  /** A stable name for the kind of fault, such as `unsolvable`. */
  code: string;
  phrase: Phrase;
}

/** The kernel throws nothing: a function that cannot answer returns one of these instead. */
export class Refusal {
  readonly code: ErrorCode;
  readonly phrase: Phrase;
  /** The keys that lead to each option at fault, such as `["rooms", "elite", "perRoute"]`. */
  readonly fields: string[][];

  constructor(code: ErrorCode, phrase: Phrase, fields: string[][]) {
    this.code = code;
    this.phrase = phrase;
    this.fields = fields;
  }
}

export function say(reason: string, details: Dictionary<Value>): Phrase {
  return { reason, details };
}

export function invalid(reason: string, details: Dictionary<Value>, fields: string[][]): Refusal {
  return new Refusal("invalid-input", say(reason, details), fields);
}

export function impossible(
  reason: string,
  details: Dictionary<Value>,
  fields: string[][],
): Refusal {
  return new Refusal("impossible", say(reason, details), fields);
}

export function gaveUp(reason: string, details: Dictionary<Value>, fields: string[][]): Refusal {
  return new Refusal("gave-up", say(reason, details), fields);
}

export function tooLarge(reason: string, details: Dictionary<Value>, fields: string[][]): Refusal {
  return new Refusal("too-large", say(reason, details), fields);
}
