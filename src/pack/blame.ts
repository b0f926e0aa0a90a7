import { type FieldPath, PathloomError, type Phrase } from "../library/error.ts";
import { voice } from "./voice.ts";

/** A part of a campaign, as a message names it and as a form finds it. */
export interface Place {
  label: Phrase;
  field: FieldPath;
}

/**
 * Runs `work`, and rewords its refusal to name the place and the fields at fault.
 *
 * @param within Where in the place the input of `work` lies, such as `["board"]`.
 */
export function blame<Result>(place: Place, within: FieldPath, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PathloomError)) throw error;
    const { code, reason, details } = error;
    const fields = error.fields.map((field) => within.concat(field));
    const paths = (fields.length > 0 ? fields : [within]).map((field) => place.field.concat(field));
    // A sentence about one field names it, and needs only the way there.
    const namesField = Array.isArray(details.field);
    const field = namesField ? within.concat(details.field as FieldPath) : undefined;
    const cause = { reason, details: namesField ? { ...details, field } : details };
    throw namesField || fields.length === 0
      ? voice.error(code, "in-stage", { place: place.label, cause }, paths)
      : voice.error(code, "in-stage-fields", { place: place.label, fields, cause }, paths);
  }
}
