import { check } from "../kernel/core/check.ts";
import { glimpse } from "../kernel/core/glimpse.ts";
import { type Problem as FoundProblem, Refusal, say } from "../kernel/core/refusal.ts";
import type { Schema } from "../kernel/core/schema.ts";
import { Wording } from "../kernel/core/wording.ts";
import { type ErrorCode, type FieldPath, PathloomError, type Phrase } from "./error.ts";
import type { Problem } from "./types.ts";

/** Turns what the kernel returns as data into English, and its refusals into exceptions. */
export class Voice<Reason extends string = string> {
  private readonly wording: Wording;

  /** @param tables The parts of the English table that the caller needs. */
  constructor(tables: readonly Record<string, string>[]) {
    this.wording = new Wording(tables, 0, {});
  }

  word(phrase: Phrase): string {
    return this.wording.word(phrase);
  }

  error(
    code: ErrorCode,
    reason: Reason,
    details: Phrase["details"] = {},
    fields: readonly FieldPath[] = [],
  ): PathloomError {
    return new PathloomError(code, this.word({ reason, details }), fields, { reason, details });
  }

  /** The kernel's answer, unless it is a refusal, which is thrown. */
  answer<Result>(result: Result | Refusal): Result {
    if (!(result instanceof Refusal)) return result;
    throw new PathloomError(result.code, this.word(result.phrase), result.fields, result.phrase);
  }

  /**
   * A checked copy of `input`, which the caller vouches to be a `Type` if it passes `schema`.
   *
   * @param subject The reason of the phrase that names the whole input.
   * @param within Where the input lies in a larger document.
   */
  parse<Type>(schema: Schema, input: unknown, subject: Reason, within: FieldPath = []): Type {
    return this.answer(check(schema, input, subject, within)).value as Type;
  }

  /** The kernel's schemas hold only data, so an option that is a function is checked here. */
  checkFunction(name: string, given: unknown, wanted: Reason | "a-function" = "a-function"): void {
    if (given === undefined || typeof given === "function") return;
    const details = { field: [name], wanted: say(wanted, {}), got: glimpse(given) };
    throw this.error("invalid-input", "must-be" as Reason, details, [[name]]);
  }

  problems(found: readonly FoundProblem[]): Problem[] {
    return found.map(({ code, phrase }) =>
      withPhrase({ code, message: this.word(phrase) }, phrase),
    );
  }
}

/** Lets `describe` reword a result. The phrase is unlisted, so the result's JSON is as it was. */
export function withPhrase<Result extends object>(result: Result, phrase: Phrase): Result {
  return Object.defineProperty(result, "phrase", { value: phrase });
}
