import { Refusal, say } from "../../core/refusal.ts";

/** A dealer's refusal says only what the walls do. This words it for one who asked for a shape. */
export function blameShape(refusal: Refusal): Refusal {
  const reason = refusal.code === "impossible" ? "shape-unclearable" : "shape-not-cleared";
  return new Refusal(refusal.code, say(reason, { cause: refusal.phrase }), [["shape"]]);
}

/** This, for one who drew ice or stacks. */
export function blameDrawings(refusal: Refusal, fields: string[][]): Refusal {
  const reason = refusal.code === "impossible" ? "drawn-unclearable" : "drawn-not-cleared";
  const phrase = say(reason, { drawn: fields.slice(), cause: refusal.phrase });
  return new Refusal(refusal.code, phrase, fields);
}

/** And this, for one who asked for a reshuffle. */
export function blameArrangement(refusal: Refusal): Refusal {
  const reason = refusal.code === "impossible" ? "no-arrangement" : "no-arrangement-found";
  return new Refusal(refusal.code, say(reason, { cause: refusal.phrase }), []);
}
