/** The words that pictures and drawings carry. */
import { oneOf, type Schema } from "../kernel/core/schema.ts";
import { Wording } from "../kernel/core/wording.ts";
import { Voice } from "../library/voice.ts";
import { CORE } from "../sentences/en/core.ts";
import { PICTURES as ENGLISH } from "../sentences/en/pictures.ts";
import { PICTURES as CHINESE } from "../sentences/zh/pictures.ts";
import type { Language } from "./describe.ts";
import type { Details } from "./voice.ts";

const TABLES: Record<Language, typeof ENGLISH> = { en: ENGLISH, zh: CHINESE };

export const LANGUAGE: Schema = /* @__PURE__ */ oneOf(Object.keys(TABLES));

/** Styles refuse in this, so that a game which only draws carries no sentence about files. */
export const styleVoice: Voice = /* @__PURE__ */ new Voice([CORE, ENGLISH]);

export function words(
  language: Language,
  reason: keyof typeof ENGLISH,
  details: Details = {},
): string {
  return new Wording([TABLES[language]], 0, {}).word({ reason, details });
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
