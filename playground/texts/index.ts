import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Language } from "../state/workspace.ts";
import { ENGLISH, type Texts } from "./en/index.ts";
import { CHINESE } from "./zh/index.ts";

export type { Texts };

export const TEXTS: Record<Language, Texts> = { en: ENGLISH, zh: CHINESE };
export const TextsContext: Context<Texts> = createContext(ENGLISH);

export function useTexts(): Texts {
  return useContext(TextsContext);
}

/** Only own keys count, since the key may be a user's word. */
export function lookUp<Value>(
  table: Readonly<Record<string, Value>>,
  key: string,
): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

export function formatLabel(t: Texts, format: string): string {
  return lookUp(t.formats, format) ?? format;
}
