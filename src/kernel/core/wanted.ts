import { type Phrase, say } from "./refusal.ts";
import { type Schema, UNBOUNDED } from "./schema.ts";

/** What a schema takes, to finish the sentence "it must be…". */
export function wantedBy(schema: Schema): Phrase {
  const { kind, least, most, names } = schema;
  if (schema.wanted !== "") return say(schema.wanted, { least, most, names: namesIn(schema) });
  if (kind === "whole" && most === UNBOUNDED) return say("whole-from", { least });
  if (kind === "whole") return say("whole-between", { least, most });
  if (kind === "number" && least === -UNBOUNDED) return say("a-number", {});
  if (kind === "number") return say("number-between", { least, most });
  if (kind === "version" && most === least) return say("exactly", { value: least });
  if (kind === "version") return say("whole-between", { least, most });
  if (kind === "choice" && names.length === 1) return say("exactly", { value: names[0] });
  if (kind === "choice") return say("one-of", { names: names.slice() });
  if (kind === "flag") return say("true-or-false", {});
  if (kind === "text") return say("text", {});
  return say(kind === "list" ? "a-list" : "an-object", {});
}

/** What a text or list that is too long must be. */
export function wantedLength(schema: Schema): Phrase {
  return say(schema.kind === "text" ? "at-most-characters" : "at-most-items", {
    most: schema.most,
  });
}

function namesIn(schema: Schema): string[] {
  let names = schema.names.slice();
  for (const part of schema.parts) names = names.concat(part.names);
  return names;
}
