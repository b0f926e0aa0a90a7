/** The words that pictures and drawings carry. */
import { oneOf, type Schema } from "../kernel/core/schema.ts";
import { Wording } from "../kernel/core/wording.ts";
import { FORMATS as ENGLISH } from "../sentences/en/formats.ts";
import { FORMATS as CHINESE } from "../sentences/zh/formats.ts";
import type { Language } from "./describe.ts";
import type { Details } from "./voice.ts";

const TABLES: Record<Language, typeof ENGLISH> = { en: ENGLISH, zh: CHINESE };

export const LANGUAGE: Schema = /* @__PURE__ */ oneOf(Object.keys(TABLES));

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
