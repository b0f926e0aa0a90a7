import { type Phrase, Refusal, say } from "../core/refusal.ts";
import { asChecked, getEntry, isList, setEntry, type Value } from "../prelude/values.ts";
import { copyWithout } from "./fields.ts";

/** A part of a campaign, as a message names it and as a form finds it. */
export interface CampaignPlace {
  label: Phrase;
  field: string[];
}

/**
 * Rewords a refusal to name the place and the fields at fault.
 *
 * @param within Where in the place the refused input lies, such as `["board"]`.
 */
export function blamed(refusal: Refusal, place: CampaignPlace, within: string[]): Refusal {
  const fields: string[][] = [];
  const paths: string[][] = [];
  for (const field of refusal.fields) {
    fields.push(within.concat(field));
    paths.push(place.field.concat(within).concat(field));
  }
  if (paths.length === 0) paths.push(place.field.concat(within));
  const details = copyWithout(refusal.phrase.details, []);
  // A sentence about one field names it, and needs only the way there.
  const named = getEntry(details, "field");
  if (isList(named)) setEntry<Value>(details, "field", within.concat(asChecked<string[]>(named)));
  const cause = say(refusal.phrase.reason, details);
  const phrase =
    isList(named) || fields.length === 0
      ? say("in-stage", { place: place.label, cause })
      : say("in-stage-fields", { place: place.label, fields, cause });
  return new Refusal(refusal.code, phrase, paths);
}
