/**
 * Why a request was refused:
 * - `invalid-input`: a malformed option or file;
 * - `impossible`: proved to have no answer;
 * - `gave-up`: the step budget was spent and nothing was proved;
 * - `too-large`: past one of the documented limits.
 */
export type ErrorCode = "invalid-input" | "impossible" | "gave-up" | "too-large";

/** The keys that lead to one option, such as `["rooms", "elite", "perRoute"]`. */
export type FieldPath = readonly string[];

/** Every refusal by Pathloom. The message names the cause and a way out. */
export class PathloomError extends Error {
  readonly code: ErrorCode;
  /** The options at fault, so that a form can show the message beside them. May be empty. */
  readonly fields: readonly FieldPath[];

  constructor(code: ErrorCode, message: string, fields: readonly FieldPath[] = []) {
    super(message);
    this.name = "PathloomError";
    this.code = code;
    this.fields = fields;
  }
}
