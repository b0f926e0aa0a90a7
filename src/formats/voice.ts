/** How the readers and writers refuse, and how they say what is no refusal. */
import type { PathloomError, Phrase } from "../library/error.ts";
import { Voice } from "../library/voice.ts";
import { CORE } from "../sentences/en/core.ts";
import { FORMATS } from "../sentences/en/formats.ts";
import { WORDS } from "../sentences/en/words.ts";

export type Reason = keyof typeof FORMATS | keyof typeof WORDS | keyof typeof CORE;
export type Details = Phrase["details"];

/** Something that a user should know of a file that was read or written. `describe` rewords it. */
export interface Note extends Phrase {
  /** In English. */
  readonly message: string;
}

export interface NoteOptions {
  /** Is told where a file could be read two ways, and what a format could not hold. */
  onNote?: (note: Note) => void;
}

export const voice: Voice<Reason> = /* @__PURE__ */ new Voice([CORE, FORMATS, WORDS]);

export function say(reason: Reason, details: Details = {}): Phrase {
  return { reason, details };
}

export function invalid(reason: Reason, details: Details = {}): PathloomError {
  return voice.error("invalid-input", reason, details);
}

export function note({ onNote }: NoteOptions, reason: Reason, details: Details = {}): void {
  onNote?.({ reason, details, message: voice.word({ reason, details }) });
}
