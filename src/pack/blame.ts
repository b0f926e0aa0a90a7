import { type FieldPath, PathloomError } from "../core/error.ts";
import { showField } from "../core/schema.ts";

/** A part of a campaign, as a message names it and as a form finds it. */
export interface Place {
  label: string;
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
    const fields = error.fields.map((field) => within.concat(field));
    const opensWithField =
      fields.length > 0 && error.message.startsWith(showField(error.fields[0]));
    const message =
      opensWithField || fields.length === 0
        ? `${place.label}: ${opensWithField ? within.concat(error.message).join(".") : error.message}`
        : `${place.label} (${fields.map(showField).join(", ")}): ${error.message}`;
    const paths = (fields.length > 0 ? fields : [within]).map((field) => place.field.concat(field));
    throw new PathloomError(error.code, message, paths);
  }
}
