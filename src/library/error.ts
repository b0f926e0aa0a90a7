import type { ErrorCode } from "../kernel/core/refusal.ts";

export type { ErrorCode };

/** The keys that lead to one option, such as `["rooms", "elite", "perRoute"]`. */
export type FieldPath = readonly string[];

/** Something that Pathloom says, as plain data that `describe` puts into any of its languages. */
export interface Phrase {
  /** A stable name for what is said, such as `"odd-tiles"`. */
  readonly reason: string;
  /** What its sentence needs. */
  readonly details: { readonly [name: string]: unknown };
}

/** Every refusal by Pathloom. The message names the cause and a way out. */
export class PathloomError extends Error {
  readonly code: ErrorCode;
  /** The options at fault, so that a form can show the message beside them. May be empty. */
  readonly fields: readonly FieldPath[];
  /** A stable name for the cause, such as `"odd-tiles"`. */
  readonly reason: string;
  /** What the sentence for `reason` needs, as plain data. */
  readonly details: Phrase["details"];

  constructor(code: ErrorCode, message: string, fields?: readonly FieldPath[]);
  constructor(code: ErrorCode, message: string, fields: readonly FieldPath[], phrase: Phrase);
  constructor(
    code: ErrorCode,
    message: string,
    fields: readonly FieldPath[] = [],
    phrase: Phrase = { reason: "other", details: {} },
  ) {
    super(message);
    this.name = "PathloomError";
    this.code = code;
    this.fields = fields;
    this.reason = phrase.reason;
    this.details = phrase.details;
  }
}
